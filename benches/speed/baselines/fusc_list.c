/* The first COUNT terms: fill an array by the recurrence, and printf it. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    size_t count = strtoul(argv[1], NULL, 10);
    unsigned *terms = calloc(count + 2, sizeof *terms);
    terms[1] = 1;
    for (size_t n = 2; n < count; n++)
        terms[n] = n % 2 ? terms[n / 2] + terms[n / 2 + 1] : terms[n / 2];
    for (size_t n = 0; n < count; n++)
        printf("%u\n", terms[n]);
    return 0;
}
