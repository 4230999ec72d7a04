// Small symmetric matrices in private memory, one for each lane. Only the lower triangle is used.
// The includer defines FEATURES.

#include "lib/maths.cl"

enum { Terms = FEATURES + 1 };

// Unrolled, a matrix lives in registers. With a render's passes it is too large for that, and slow to compile.
#if FEATURES <= 5
#define FOR_EACH(index, from, to)                                                                                      \
    UNROLL                                                                                                             \
    for (int index = from; index < to; ++index)
#else
#define FOR_EACH(index, from, to) for (int index = from; index < to; ++index)
#endif

#define SYMMETRIC(matrix, i, j) matrix[i > j ? i : j][i > j ? j : i]

INLINE void rotatePair(floatv *first, floatv *second, floatv cosine, floatv sine)
{
    const floatv old = *first;
    *first = cosine * old - sine * *second;
    *second = sine * old + cosine * *second;
}

// Makes the entry in row q and column p zero.
INLINE void rotateAway(floatv matrix[FEATURES][FEATURES], floatv vectors[FEATURES][FEATURES], int p, int q)
{
    const floatv gap = matrix[q][q] - matrix[p][p];
    const floatv twice = 2.0f * matrix[q][p];
    const floatv length = sqrt(gap * gap + twice * twice + 1e-30f);
    const floatv root = gap < 0.0f ? -length : length;
    const floatv adjacent = gap + root;
    const floatv unit = 1.0f / sqrt(adjacent * adjacent + twice * twice);
    const floatv cosine = adjacent * unit, sine = twice * unit;
    matrix[p][p] -= root * sine * sine;
    matrix[q][q] += root * sine * sine;
    matrix[q][p] = 0.0f;
    FOR_EACH (k, 0, FEATURES) {
        if (k != p && k != q)
            rotatePair(&SYMMETRIC(matrix, k, p), &SYMMETRIC(matrix, k, q), cosine, sine);
        rotatePair(&vectors[p][k], &vectors[q][k], cosine, sine);
    }
}

// Jacobi's cyclic method. It leaves the eigenvalues on the diagonal and the eigenvectors in the rows of `vectors`.
// The rotations of a round share no row, so none waits for another's square roots.
INLINE void diagonalise(floatv matrix[FEATURES][FEATURES], floatv vectors[FEATURES][FEATURES])
{
    FOR_EACH (i, 0, FEATURES)
        FOR_EACH (j, 0, FEATURES)
            vectors[i][j] = i == j ? 1.0f : 0.0f;
    for (int sweep = 0; sweep < (FEATURES <= 5 ? 3 : 6); ++sweep) {
        FOR_EACH (turn, 0, FEATURES) {
            FOR_EACH (p, 0, FEATURES) {
                const int q = (2 * FEATURES - 1 - turn - p) % FEATURES;
                if (p < q)
                    rotateAway(matrix, vectors, p, q);
            }
        }
    }
}

// The first column of the inverse, by Cholesky's factorisation, which takes the place of `matrix`.
INLINE void solveForFirst(floatv matrix[Terms][Terms], floatv column[Terms])
{
    floatv reciprocal[Terms];
    FOR_EACH (i, 0, Terms) {
        FOR_EACH (j, 0, i + 1) {
            FOR_EACH (k, 0, j)
                matrix[i][j] -= matrix[i][k] * matrix[j][k];
            if (j < i)
                matrix[i][j] *= reciprocal[j];
        }
        reciprocal[i] = 1.0f / sqrt(matrix[i][i]);
        column[i] = i == 0 ? 1.0f : 0.0f;
        FOR_EACH (k, 0, i)
            column[i] -= matrix[i][k] * column[k];
        column[i] *= reciprocal[i];
    }
    FOR_EACH (fromLast, 0, Terms) {
        const int i = Terms - 1 - fromLast;
        FOR_EACH (k, i + 1, Terms)
            column[i] -= matrix[k][i] * column[k];
        column[i] *= reciprocal[i];
    }
}
