// Growing a layout sphere by sphere, then trading its spheres for better ones. Each step tries a fixed number of
// seeded moves side by side and keeps the best, so the result is the same on any number of threads.
#pragma once

#include "fit/search/relaxer.hpp"

namespace spherefit::fit {

class Search {
public:
    /// Told the share that is done and the layout so far.
    using Watcher = std::function<void(float, const Layout&)>;

    /// The share of all work that is done before a step, and after it.
    struct Stage {
        float from = 0.0F;
        float to = 0.0F;

        float at(float share) const { return from + (to - from) * share; }
    };

    Search(Target& target, const Settings& settings, Watcher watcher);

    /// False if it stopped short, because boxes left nothing to gain.
    bool grow(Layout& layout, std::size_t budget, Stage stage);
    /// `effort` is a share of the usual trades.
    void improve(Layout& layout, std::size_t budget, Stage stage, float effort = 1.0F);

    /// Optimises all spheres where they are.
    void refine(Layout& layout, Stage stage);

    /// Tries each shape as another kind, or with only boxes allowed makes it one.
    void chooseKinds(Layout& layout);

    /// Takes away the shapes that add next to nothing.
    void prune(Layout& layout);

    /// The last polish. Afterwards the slack holds for every point of every triangle.
    void finish(Layout& layout, Stage stage);

private:
    template <typename Move>
    bool applyBest(Layout& layout, Move move);
    bool insert(Layout& layout, std::size_t room);
    bool trade(Layout& layout, std::size_t budget);
    void rebind(Layout& layout);
    void tryOtherKind(Layout& layout, std::optional<std::size_t> unit = std::nullopt);
    void squareBoxes(Layout& layout);
    Layout polished(Layout layout);
    /// If so, the layout is left polished.
    bool needsNoMore(Layout& layout);
    /// Gives each shape to the part that it lies in, unless the value speaks against that.
    void returnStrays(Layout& layout) const;
    /// A shape that others have grown over has no outline left to move it by, so it is put in anew elsewhere.
    void replaceBuried(Layout& layout);
    void settle(Layout& layout) { relaxAll(layout, tactics_.settling); }
    void relaxAll(Layout& layout, Cooling cooling, std::optional<Stage> stage = std::nullopt);

    Target& target_;
    const Tactics& tactics_;
    Watcher watcher_;
    Random random_;
    std::vector<Relaxer> relaxers_;
    bool refines_ = false; ///< The shapes are the artist's, and all stay.
};

} // namespace spherefit::fit
