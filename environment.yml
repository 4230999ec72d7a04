# What ./run builds against where it finds micromamba, mamba or conda. A change to this list makes a new environment.
name: calotype
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Each new GCC brings new warnings, which CI takes as errors. So it is moved on by hand.
  - gcc=14
  - gxx=14
  - binutils
  - cmake>=3.25
  - ninja
  - pkg-config
  - ccache

  - qt6-main>=6.12
  - libgl-devel
  - libxcb
  - xorg-xorgproto

  - ocl-icd>=2.3
  - opencl-headers
  - clhpp>=2.0.16
  - pocl-cpu>=7.1

  - libraw>=0.22.2
  - libheif>=1.23
  - libjxl>=0.12
  - exiv2>=0.28
  - lcms2>=2.19
  - libjpeg-turbo>=3
  - libpng>=1.6
  - libtiff>=4.7
  - libwebp>=1.6
  - openexr>=3.4
  - zlib
  - expat
  - onnxruntime-cpp>=1.24=*cpu
  # 0.3.95 is an alpha with another interface.
  - lensfun>=0.3.2,<0.3.95
