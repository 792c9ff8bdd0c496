/* The stepping numbers from 0 to HIGH: test every number. */
#include <stdio.h>
#include <stdlib.h>

static int is_stepping(unsigned n) {
    for (; n >= 10; n /= 10)
        if (abs((int)(n % 10) - (int)(n / 10 % 10)) != 1)
            return 0;
    return 1;
}

int main(int argc, char **argv) {
    unsigned high = strtoul(argv[1], NULL, 10);
    for (unsigned n = 0; n <= high; n++)
        if (is_stepping(n))
            printf("%u\n", n);
    return 0;
}
