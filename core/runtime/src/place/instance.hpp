#pragma once

#include <memory>
#include <vector>

#include "place/history.hpp"
#include "spherefit/bounding_part_list.hpp"

namespace spherefit::detail {

struct Instance {
    std::shared_ptr<const PreparedSpec> prepared;
    Snapshot present;
    History history;
    std::vector<Sphere> spheres;   ///< In world space, by index. Of any other kind, the sphere around it.
    std::vector<Capsule> capsules; ///< If any is no sphere: the shapes themselves, or capsules around the boxes.
    std::vector<bool> isOff;       ///< By part.
    std::size_t partsOff = 0;
    std::vector<float> radiiWhileOff; ///< By index: what a shape gets back when its part is switched on.
    /// Only for `record` to find the headings: where the world and each part's bone take the first two axes.
    glm::mat3 world{1.0F};
    std::vector<glm::mat2x3> boneAxes;

    Moment now() const { return {prepared.get(), &present}; }
    Moment at(double time) const { return history.isEmpty() ? now() : history.at(*prepared, time); }

    /// Around every moment that `at` can give.
    const Box& pastBox() const { return history.isEmpty() ? present.bounds.box : history.box(); }
};

/// The shapes that a query sees, and what the library's other files may see of a collider.
struct Range {
    const Instance& instance;
    std::size_t first; ///< Of the indices.
    std::size_t end;
    const Filter* filter = nullptr;

    explicit Range(const Instance& whole, const Filter* only = nullptr)
        : instance(whole), first(0), end(whole.spheres.size()), filter(only) {}
    explicit Range(const Collider& collider, const Filter* only = nullptr)
        : instance(*collider.instance_),
          first(instance.prepared->firstSphere[collider.firstPart_]),
          end(instance.prepared->firstSphere[collider.endPart_]),
          filter(only) {}

    bool isWhole() const { return end - first == instance.spheres.size() && filter == nullptr; }

    /// Null for a shape that the query does not see.
    const Entry* entryIn(std::size_t slot) const {
        const std::size_t index = instance.prepared->indexOfSlot[slot];
        const Entry& entry = instance.prepared->entries[index];
        return index >= first && index < end && (filter == nullptr || passes(entry, *filter)) ? &entry : nullptr;
    }

private:
    static bool passes(const Entry& entry, const Filter& filter);
};

} // namespace spherefit::detail
