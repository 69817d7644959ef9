#include <math.h>
#include <stdio.h>

int main(void) {
    int position;
    scanf("%d", &position);
    int diagonal = lround(sqrt(2.0 * position));
    int offset = position - diagonal * (diagonal - 1) / 2;
    int top = diagonal % 2 ? diagonal + 1 - offset : offset;
    printf("%d/%d \n\n", top, diagonal + 1 - top);
}
