#pragma once

// To free a million parts takes a second, for which no window should wait.

#include "common/base/Export.h"

#include <functional>
#include <future>
#include <list>
#include <memory>

namespace dm {

/// Has another thread call it and then destroy it, after those before it. The application waits for them as it ends.
DM_EXPORT void cleanUpAside(std::function<void()> cleanUp);
/// It is ready when all that has been put aside so far is done.
DM_EXPORT std::shared_future<void> cleanedUp();

/// Has another thread free it.
template <typename Value>
void discard(Value value)
{
    cleanUpAside([unwanted = std::move(value)] {});
}

/// For a program that is about to end, when the system frees it sooner than a destructor would.
template <typename Value>
void leaveToTheSystem(Value value)
{
    static auto* const kept = new std::list<Value>;
    kept->push_back(std::move(value));
}

/// Like std::make_shared, but whoever lets go of it last has another thread free it.
template <typename Value, typename... Arguments>
std::shared_ptr<Value> makeDiscardable(Arguments&&... arguments)
{
    return {new Value(std::forward<Arguments>(arguments)...),
            [](Value* value) { cleanUpAside([value] { delete value; }); }};
}

} // namespace dm
