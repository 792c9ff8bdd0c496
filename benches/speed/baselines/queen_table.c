/* A queen that moves towards the corner, trying every move. Usage: queen_table SIDE. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int side = argc > 1 ? atoi(argv[1]) : 0;
    int *value = calloc(side * side + 1, sizeof *value), *reached_from = calloc(3 * side + 1, sizeof *reached_from);
    for (int square = 0; square < side * side; square++) {
        int row = square / side, column = square % side;
        for (int k = 1; k <= row; k++) reached_from[value[square - k * side]] = square + 1;
        for (int k = 1; k <= column; k++) reached_from[value[square - k]] = square + 1;
        for (int k = 1; k <= row && k <= column; k++) reached_from[value[square - k * side - k]] = square + 1;
        while (reached_from[value[square]] == square + 1) value[square]++;
        printf("%d %d\n", square, value[square]);
    }
}
