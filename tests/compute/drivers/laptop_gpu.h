#pragma once

// Linked to a program, or preloaded, this library stands between it and OpenCL. It makes a GPU of a second PoCL
// device. Every GPU reports a laptop's limits, and is held to them and to the rules of OpenCL 1.2: 256 work-items,
// 32 kB of local memory, 128 MB a buffer. A context that is made on one has the fault that TEST_GPU_FAULT names:
//
//     no-context            It cannot be made.
//     no-build              No program builds or loads.
//     lost N                After N launches every call fails with CL_OUT_OF_RESOURCES, as with NVIDIA's driver.
//     gone N                The same, with CL_INVALID_COMMAND_QUEUE.
//     full-at-creation MB   A buffer past that much memory cannot be made.
//     full-at-launch MB     It can, but launches and writes are refused meanwhile.
//     full-in-event MB      Launches are accepted but do not run, which only their events show.
//     full-in-status MB     The same, and waiting for such an event succeeds, as with NVIDIA's driver.
//     full-at-read MB       The same, but only the next call that waits shows it.
//     hang N                After N launches comes a kernel that prints "hung" on standard output and never ends.
//     stall                 Reading a picture blocks, as behind a hung kernel, until endStall() or for five minutes.
//     abort N, exit N       After N launches the driver calls that function, on a thread of its own.
//     crash N               After N launches the driver writes to a bad address, during a call.
//     crash-elsewhere N     After N launches a thread that has nothing to do with the driver does so.
namespace calotype::test {

inline constexpr auto gpuFaultVariable = "TEST_GPU_FAULT";

// How many calls have failed because of the fault, and how many launches have run, in the newest context on a GPU.
int gpuFailures();
int gpuLaunches();
// How many threads are blocked by "stall".
int stalledThreads();
void endStall();

} // namespace calotype::test
