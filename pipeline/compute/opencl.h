#pragma once

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include "pipeline/error.h"
#include "pipeline/text.h"

namespace calotype {

inline void check(cl_int status, const char *action)
{
    if (status == CL_SUCCESS)
        return;
    if (status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_OUT_OF_HOST_MEMORY)
        throw Error(Text::tr("The OpenCL device is out of memory"), Error::Kind::OutOfMemory);
    throw Error(Text::tr("OpenCL failed with error %1 in %2").arg(status).arg(QLatin1String(action)));
}

} // namespace calotype
