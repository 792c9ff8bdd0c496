\\ fusc(3^209590): the product of a 2x2 matrix for each bit of the index.
step = [[1, 1; 0, 1], [1, 0; 1, 1]];
print(vecprod([step[bit + 1] | bit <- binary(3^209590)])[2, 1]);
quit
