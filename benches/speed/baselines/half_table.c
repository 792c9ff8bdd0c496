/* Take at most half of a heap, trying every move. Usage: half_table COUNT. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int count = argc > 1 ? atoi(argv[1]) : 0;
    int *value = calloc(count + 1, sizeof *value), *reached_from = calloc(count + 1, sizeof *reached_from);
    for (int heap = 0; heap < count; heap++) {
        for (int taken = 1; 2 * taken <= heap; taken++) reached_from[value[heap - taken]] = heap + 1;
        while (reached_from[value[heap]] == heap + 1) value[heap]++;
        printf("%d %d\n", heap, value[heap]);
    }
}
