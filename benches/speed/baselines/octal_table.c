/* The textbook method: every split of every row. Usage: octal_table DIGITS COUNT, for the code 0.DIGITS. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    int count = argc > 2 ? atoi(argv[2]) : 0, *value = calloc(count + 1, sizeof *value);
    static char reached[4096];
    for (int heap = 0; heap < count; heap++) {
        memset(reached, 0, sizeof reached);
        for (int taken = 1; taken <= heap && taken <= (int)strlen(argv[1]); taken++) {
            int digit = argv[1][taken - 1] - '0', left = heap - taken;
            if (digit & 1 && left == 0) reached[0] = 1;
            if (digit & 2 && left > 0) reached[value[left]] = 1;
            for (int part = 1; digit & 4 && 2 * part <= left; part++) reached[value[part] ^ value[left - part]] = 1;
        }
        while (reached[value[heap]]) value[heap]++;
        printf("%d %d\n", heap, value[heap]);
    }
}
