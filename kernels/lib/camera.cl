#include "lib/colour.cl"

// As Camera in pipeline/develop/camera.h.
typedef struct {
    float black[4];
    float gain[4];
    float ceiling[3];
    Matrix toWorking;
} Camera;

// A clipped channel was at least as bright as it reads. It is raised towards the mean of the other two, and, as the
// last channel nears clipping too, towards the brightest: so a blown highlight is white instead of magenta, and what
// the sensor did record is never changed.
INLINE Rgb recoverHighlights(Camera camera, Rgb balanced)
{
    const Rgb filled = rgb(balanced.r * (1.0f / camera.ceiling[0]), balanced.g * (1.0f / camera.ceiling[1]),
                           balanced.b * (1.0f / camera.ceiling[2]));
    const floatv blown = smoothRamp(0.5f, 0.8f, smallest(filled));
    const floatv brightest = largest(balanced);
    const floatv sum = balanced.r + balanced.g + balanced.b;
#define RECOVERED(c)                                                                                                   \
    lerp(balanced.c, greater(balanced.c, lerp(0.5f * (sum - balanced.c), brightest, blown)),                           \
         smoothRamp(0.9f, 0.98f, filled.c))
    return rgb(RECOVERED(r), RECOVERED(g), RECOVERED(b));
#undef RECOVERED
}

INLINE Rgb cameraToWorking(Camera camera, Rgb balanced)
{
    return transform(camera.toWorking, recoverHighlights(camera, balanced));
}

// Noise below black is kept, so that it averages out instead of lifting the shadows.
INLINE floatv balance(Camera camera, int site, floatv sample)
{
    return lesser((sample - camera.black[site]) * camera.gain[site], camera.ceiling[site == 3 ? 1 : site]);
}

// The demosaic works on square roots, where an error counts about as much as it shows. The pedestal keeps noise
// below black positive, and the root's slope there gentle.
#define PEDESTAL 0.01f

INLINE floatv compand(floatv linear)
{
    return sqrt(greater(linear + PEDESTAL, 1e-4f));
}

INLINE floatv expand(floatv companded)
{
    return square(greater(companded, 0.0f)) - PEDESTAL;
}
