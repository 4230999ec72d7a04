// The shared library of kernels.
