// The part of a fit's value that asks what a bullet hits: the agreement of each zone, and less so of each part.
#pragma once

#include "fit/fit.hpp"
#include "fit/scoring/label_maps.hpp"

namespace spherefit::fit {

/// How much the value gains when a bullet that strikes one label comes to be credited to another, in place of none.
struct Gains {
    std::size_t labels = 0;
    std::vector<float> table; ///< At `struck * labels + credited`.
};

class Credit {
public:
    Credit(const Problem& problem, const Settings& settings);

    /// Whether there is anything to confuse.
    bool matters() const { return weight() > 0.0; }
    bool hasZones() const { return zoneWeight_ > 0.0; }

    /// Its greatest value, where agreement's is 1.
    double weight() const { return zoneWeight_ + partWeight_ + weakPointWeight_; }

    Label labelOfPart(std::size_t part) const { return ofParts_[part]; }
    Label labelOfLocked(std::size_t locked) const { return ofLocked_[locked]; }
    bool isOfWeakPoint(Label label) const { return label >= firstWeakPoint_; }

    /// By label. The labels of a zone follow each other.
    std::span<const LabelRange> zones() const { return zones_; }

    double valueOf(std::span<const LabelAreas> areas) const;

    /// Near these areas, for an area as large as the whole model's.
    Gains gainsAt(std::span<const LabelAreas> areas) const;

    /// By label: how much more it could add to the value.
    std::vector<double> shortfalls(std::span<const LabelAreas> areas) const;

private:
    /// One term of the value: the agreement of some labels together, and its weight.
    struct Term {
        LabelRange labels;
        double weight = 0.0;
        double both = 0.0;
        double either = 0.0;
        double least = 0.0; ///< Each step further below this costs more, so that none is given up.

        double agreement() const { return both / either; }
        double shortfall() const { return std::max(least - agreement(), 0.0); }
    };

    std::vector<Term> termsOf(std::span<const LabelAreas> areas) const;

    std::vector<Label> ofParts_;
    std::vector<Label> ofLocked_;
    std::vector<LabelRange> zones_;
    Label firstWeakPoint_ = 0;
    double zoneWeight_ = 0.0;
    double partWeight_ = 0.0;
    double weakPointWeight_ = 0.0;
};

} // namespace spherefit::fit
