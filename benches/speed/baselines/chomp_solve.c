/* Every shape in dictionary order, trying its moves, largest first, until one wins. Usage: chomp_solve ROWS COLUMNS. */
#include <stdio.h>
#include <stdlib.h>

static int rows, columns, shape[32], before[32][34];
static char *lost;

static int is_winning(int rank, int row, int column) {
    for (; row < rows && shape[row] > column; row++) rank -= before[row][shape[row]] - before[row][column];
    return lost[rank];
}

static int has_a_winning_move(int rank) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < shape[row]; column++)
            if (is_winning(rank, row, column)) return 1;
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 3) return 2;
    rows = atoi(argv[1]), columns = atoi(argv[2]);
    for (int row = rows - 1; row >= 0; row--)
        for (int length = 0; length <= columns; length++)
            before[row][length + 1] = before[row][length] + (row == rows - 1 ? 1 : before[row + 1][length + 1]);
    int count = before[0][columns + 1];
    lost = calloc(count, 1);
    for (int rank = 1; rank < count; rank++) {
        int row = rows - 1;
        while (row > 0 && shape[row] == shape[row - 1]) shape[row--] = 0;
        shape[row]++;
        lost[rank] = !has_a_winning_move(rank);
    }
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (is_winning(count - 1, row, column)) printf("%d %d\n", row + 1, column + 1);
}
