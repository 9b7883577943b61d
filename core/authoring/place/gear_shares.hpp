// What each item of gear gets of a budget, fitted to its own mesh.
#pragma once

#include <map>

#include "authoring/place/auto_fit.hpp"

namespace spherefit::authoring {

/// Each item gets the fewest shapes that reach it.
inline constexpr double gearAgreement = 0.7;

class GearShares {
public:
    /// `asked` are the parts to fit, of which some are gear. The model and the request outlive it.
    GearShares(const model::Model& model, Spec spec, const FitRequest& request, std::span<const std::size_t> asked,
               model::StopToken stop);

    bool hasBody() const { return hasBody_; }
    bool hasBudget() const { return hasBudget_; }

    /// The gear alone is fitted, and not scored. `budget` is at most the request's. Throws what autoFit throws.
    Fitted within(std::size_t budget);

private:
    struct ItemFit {
        PartSpec part;
        std::size_t added = 0;
        double agreement = 0.0;
        bool ignoresGapLimit = false;
    };
    struct Item {
        std::size_t index = 0;
        double shareOfArea = 0.0;
        bool needsShape = false; ///< Whatever the budget.
        std::optional<ItemFit> fewest;
        std::map<std::size_t, ItemFit> byCount;
    };

    std::size_t roomIn(std::size_t budget) const;
    std::vector<std::size_t> countsFor(std::size_t budget);
    ItemFit fitOf(const Item& item, FitRequest request, std::size_t count) const;
    const ItemFit& fewestOf(Item& item) const;
    const ItemFit& fitWith(Item& item, std::size_t count) const;

    const model::Model& model_;
    Spec spec_;
    const FitRequest& request_;
    model::StopToken stop_;
    std::vector<Item> items_; ///< The last ones are the first to go bare.
    bool hasBody_ = false;
    bool keepsCount_;
    bool hasBudget_;
};

} // namespace spherefit::authoring
