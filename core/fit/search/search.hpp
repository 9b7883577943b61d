// Growing a layout sphere by sphere, then trading its spheres for better ones. Each step tries a fixed number of
// seeded moves side by side and keeps the best, so the result is the same on any number of threads.
#pragma once

#include "fit/search/relaxer.hpp"

namespace spherefit::fit {

class Search {
public:
    /// Told the share that is done and the layout so far. Returning false cancels.
    using Watcher = std::function<bool(float, const Layout&)>;

    Search(Target& target, const Settings& settings, Watcher watcher);

    /// Optimises all spheres where they are.
    void settle(Layout& layout, int thoroughness = 1);

    /// Each of these gives false when it was cancelled.
    bool grow(Layout& layout, std::size_t budget, float shareOfWork);
    bool improve(Layout& layout, std::size_t budget, float shareDone);

    /// The last polish. Afterwards the slack holds for every point of every triangle.
    void finish(Layout& layout);

private:
    template <typename Move>
    bool applyBest(Layout& layout, Move move);
    bool insert(Layout& layout, std::size_t room);
    bool trade(Layout& layout, std::size_t budget);
    void rebind(Layout& layout);
    void relaxAll(Layout& layout, const Cooling& cooling);

    Target& target_;
    const Tactics& tactics_;
    Watcher watcher_;
    Random random_;
    std::vector<Relaxer> relaxers_;
};

} // namespace spherefit::fit
