/* The first player's total for the coins in FILE: the quadratic table, one row of it kept at a time. */
#include <stdio.h>

#define MOST 100000
static long long coins[MOST], lead[MOST + 1];

int main(int argc, char **argv) {
    FILE *file = fopen(argv[1], "r");
    long long sum = 0;
    int count = 0;
    while (count < MOST && fscanf(file, "%lld", &coins[count]) == 1)
        sum += coins[count++];
    for (int length = 1; length <= count; length++)
        for (int from = 0; from + length <= count; from++) {
            long long left = coins[from] - lead[from + 1], right = coins[from + length - 1] - lead[from];
            lead[from] = left > right ? left : right;
        }
    printf("%lld\n", (sum + lead[0]) / 2);
    return 0;
}
