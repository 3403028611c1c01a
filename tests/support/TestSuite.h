#pragma once

#include <QObject>
#include <functional>
#include <memory>
#include <vector>

namespace dm::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// The test classes of this program.
std::vector<TestFactory>& testSuite();

/// Adds a test class to the suite: `const test::Registered<DoorTest> doorTest;`
template <typename Test>
struct Registered {
    Registered()
    {
        testSuite().emplace_back([] { return std::make_unique<Test>(); });
    }
};

} // namespace dm::test
