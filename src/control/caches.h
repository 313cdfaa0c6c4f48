#pragma once

#include <map>
#include <memory>
#include <typeindex>

namespace gridfire::control {

/// Work that outlasts one game, and that a computer player, a page and a replay can spare each other. It
/// holds one object of each type that a game has asked for.
class Caches {
public:
    template <class Cache>
    std::shared_ptr<Cache> get()
    {
        std::shared_ptr<void>& cache = caches_[typeid(Cache)];
        if (!cache)
            cache = std::make_shared<Cache>();
        return std::static_pointer_cast<Cache>(cache);
    }

private:
    std::map<std::type_index, std::shared_ptr<void>> caches_;
};

} // namespace gridfire::control
