#include "lib/camera.cl"

// The part of a mosaic that has been uploaded.
typedef struct {
    int x, y, width, height;
} Window;
