rest, diagonal = int(input()), 1
while rest > diagonal:
    rest -= diagonal
    diagonal += 1
parts = [rest, diagonal + 1 - rest]
print(*(parts[::-1] if diagonal % 2 else parts), sep="/")
