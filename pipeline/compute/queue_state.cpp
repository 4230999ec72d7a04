#include "pipeline/compute/queue_state.h"

namespace calotype {

void Queue::State::open()
{
    cl_int status = CL_SUCCESS;
    cl::CommandQueue opened(device.context(), device.handle(), 0, &status);
    calotype::check(status, "clCreateCommandQueue");
    commands = std::move(opened);
}

void Queue::State::startAfresh()
{
    commands.finish();
    inFlight.clear();
    kernels.clear();
    while (dropSomething())
        continue;
    pool.retrench();
    open();
}

void Queue::State::check(cl_int status, const char *action)
{
    if (status != CL_SUCCESS)
        startAfresh();
    calotype::check(status, action);
}

void Queue::State::awaitAllBut(std::size_t launches)
{
    for (; inFlight.size() > launches; inFlight.pop_front()) {
        cl_int status = inFlight.front().wait();
        // NVIDIA's driver can report a successful wait for an event that has failed.
        if (status == CL_SUCCESS || status == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)
            inFlight.front().getInfo(CL_EVENT_COMMAND_EXECUTION_STATUS, &status);
        check(std::min(status, CL_COMPLETE), "clWaitForEvents");
    }
}

void Queue::State::checkAll(cl_int status, const char *action)
{
    check(status, action);
    awaitAllBut(0);
}

Queue::State::Prepared &Queue::State::prepare(const Kernel &kernel)
{
    const std::string key = std::string(kernel.program) + ' ' + kernel.name + ' ' + kernel.defines;
    if (const auto found = kernels.find(key); found != kernels.end())
        return found->second;
    cl_int status = CL_SUCCESS;
    Prepared made{{device.program(kernel.program, kernel.defines), kernel.name, &status}};
    check(status, kernel.name);
    check(made.kernel.getInfo(CL_KERNEL_NUM_ARGS, &made.arguments), kernel.name);
    check(made.kernel.getWorkGroupInfo(device.handle(), CL_KERNEL_WORK_GROUP_SIZE, &made.largestGroup), kernel.name);
    check(made.kernel.getWorkGroupInfo(device.handle(), CL_KERNEL_LOCAL_MEM_SIZE, &made.fixedLocalBytes), kernel.name);
    made.turns = device.turnsOf(key);
    return kernels[key] = std::move(made);
}

} // namespace calotype
