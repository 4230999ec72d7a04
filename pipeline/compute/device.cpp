#include "pipeline/compute/device.h"

#include "pipeline/compute/program.h"

namespace calotype {

Device::Device(FoundDevice found) : m_handle(std::move(found.handle)), m_info(std::move(found.info))
{
    cl_int status = CL_SUCCESS;
    m_context = cl::Context(m_handle, nullptr, nullptr, nullptr, &status);
    check(status, "clCreateContext");
}

cl::Program Device::program(const std::string &name, const std::string &defines)
{
    std::unique_lock finding(m_mutex);
    Slot &slot = m_programs[name + ' ' + defines];
    finding.unlock();

    const std::scoped_lock building(slot.building);
    if (!slot.program())
        slot.program = buildProgram(*this, name, defines);
    return slot.program;
}

} // namespace calotype
