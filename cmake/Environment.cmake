# Takes the compiler, the tools and the libraries from a conda environment, which need not be activated: neither to
# build nor to start the programs. This comes before project(), which looks for the compiler.
set(CALOTYPE_ENVIRONMENT "" CACHE PATH "An environment made from environment.yml; empty for the system's libraries")
if(NOT CALOTYPE_ENVIRONMENT)
    return()
endif()

list(PREPEND CMAKE_PREFIX_PATH ${CALOTYPE_ENVIRONMENT})
# These would put other copies of the libraries first. An activated environment's compiler sets the flags.
unset(ENV{PKG_CONFIG_PATH})
unset(ENV{PKG_CONFIG_LIBDIR})
if(DEFINED ENV{CONDA_BUILD_SYSROOT})
    unset(ENV{CFLAGS})
    unset(ENV{CXXFLAGS})
    unset(ENV{LDFLAGS})
endif()
# Or Qt would find Vulkan's headers in /usr/include, and put all that is there before the compiler's own C library.
set(CMAKE_IGNORE_PREFIX_PATH / /usr /usr/local)
if(NOT CMAKE_CXX_COMPILER)
    set(CMAKE_C_COMPILER ${CALOTYPE_ENVIRONMENT}/bin/gcc CACHE FILEPATH "The C compiler")
    set(CMAKE_CXX_COMPILER ${CALOTYPE_ENVIRONMENT}/bin/g++ CACHE FILEPATH "The C++ compiler")
endif()

set(CMAKE_BUILD_RPATH ${CALOTYPE_ENVIRONMENT}/lib)
set(CMAKE_INSTALL_RPATH ${CALOTYPE_ENVIRONMENT}/lib)
# The older kind of search path is inherited, and would make the system's GPU drivers look in the environment too.
add_link_options(LINKER:--enable-new-dtags LINKER:-rpath-link,${CALOTYPE_ENVIRONMENT}/lib)
