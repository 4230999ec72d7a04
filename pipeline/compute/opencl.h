#pragma once

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

namespace calotype {

// An error that a driver reported. The same work may succeed on another device.
class DriverError : public Error {
public:
    using Error::Error;
};

// Most drivers find memory for a buffer only at its first use, so any call may end like this. Some say the same of a
// device that is lost, which shows when the smallest tiles fail too.
inline bool meansOutOfMemory(cl_int status)
{
    return status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_OUT_OF_RESOURCES ||
           status == CL_OUT_OF_HOST_MEMORY;
}

inline void check(cl_int status, const char *action)
{
    if (status == CL_SUCCESS)
        return;
    if (meansOutOfMemory(status))
        throw DriverError(Text::tr("The OpenCL device is out of memory or has stopped working"),
                          Error::Kind::OutOfMemory);
    throw DriverError(Text::tr("OpenCL failed with error %1 in %2").arg(status).arg(QLatin1String(action)));
}

} // namespace calotype
