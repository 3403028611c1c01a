#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace dm::bake {

/// Calls `work(i)` for each i below `count`, on every core. No call may depend on another.
template <typename Work>
void inParallel(int count, const Work& work)
{
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int i = next++; i < count; i = next++)
            work(i);
    };
    std::vector<std::thread> helpers(std::max(1U, std::thread::hardware_concurrency()) - 1);
    for (std::thread& helper : helpers)
        helper = std::thread(drain);
    drain();
    for (std::thread& helper : helpers)
        helper.join();
}

} // namespace dm::bake
