#pragma once

#include <memory>
#include <vector>

#include "clips/rig.hpp"
#include "place/history.hpp"
#include "place/struck_targets.hpp"
#include "spherefit/bounding_part_list.hpp"

namespace spherefit::detail {

/// The bits of `Instance::isOff`.
constexpr std::uint8_t offByGame = 1;
constexpr std::uint8_t offByClip = 2;

struct PlayedClip {
    std::size_t clip = 0;
    double time = 0.0;
};

/// A member that changes after set-up belongs in saved_state.cpp too.
struct Instance {
    std::shared_ptr<const PreparedSpec> prepared;
    bool isPlain = true;           ///< No attack is live and no window open, so the kernels' answers need no more.
    std::vector<Sphere> spheres;   ///< In world space, by index. Of any other kind, the sphere around it.
    std::vector<Capsule> capsules; ///< If any is no sphere: the shapes themselves, or capsules around the boxes.
    History history;
    Snapshot present;

    std::vector<std::uint8_t> isOff; ///< By part.
    std::size_t partsOff = 0;
    Sets switchedSets = 0;
    std::vector<std::uint8_t> isHidden; ///< By index: its part or its set is off, and its radius -1.
    bool hidesShapes = false;
    std::vector<float> radiiWhileHidden;

    /// Only for `record` to find the headings: where the world and each part's bone take the first two axes.
    glm::mat3 world{1.0F};
    std::vector<glm::mat2x4> boneAxes;

    std::vector<OpenWindow> formerWindows; ///< Only while windows are applied.
    StruckTargets struck;

    std::shared_ptr<const Rig> rig;
    PosedJoints joints; ///< Only while it is played.
    std::array<PlayedClip, mostPlaying> played;
    std::size_t playedCount = 0;

    /// Its first members.
    std::span<const std::byte> readByQueries() const {
        return std::as_bytes(std::span(this, 1))
            .first(sizeof(prepared) + sizeof(history) + 3 * sizeof(decltype(spheres)) + offsetof(Snapshot, turns));
    }

    Moment now() const { return {prepared.get(), &present}; }
    Passage passage(double start, double end) const {
        return history.isEmpty() ? Passage{now()} : history.passage(*prepared, start, end);
    }
    Moment at(double time) const { return history.isEmpty() ? now() : history.momentAt(*prepared, time); }

    /// Around every moment that `at` can give.
    const Box& pastBox() const { return history.isEmpty() ? present.bounds.box : history.box(); }

    void switchPart(std::size_t part, std::uint8_t cause, bool turnsOff) {
        partsOff -= isOff[part] != 0 ? 1 : 0;
        isOff[part] = turnsOff ? isOff[part] | cause : isOff[part] & ~cause;
        partsOff += isOff[part] != 0 ? 1 : 0;
    }
};

/// The shapes that a query sees and when, and what the library's other files may see of a collider.
struct Range {
    const Instance& instance;
    std::size_t first; ///< Of the indices.
    std::size_t end;
    const Filter* filter = nullptr;
    Sets unseen = 0;
    const std::optional<Period>* time = &presently;

    explicit Range(const Instance& whole) : instance(whole), first(0), end(whole.spheres.size()) {}
    explicit Range(const Collider& collider)
        : instance(*collider.instance_),
          first(instance.prepared->firstSphere[collider.firstPart_]),
          end(instance.prepared->firstSphere[collider.endPart_]) {}

    /// `Side` is QueryOptions or OtherSide, and must outlive the result.
    template <typename Side>
    Range seenBy(const Side& side) const {
        const PreparedSpec& prepared = *instance.prepared;
        Range seen = *this;
        seen.filter = side.filter;
        seen.unseen = prepared.usedSets & ~side.sets.value_or(prepared.setsOfRoles[side.roles & 7]);
        seen.time = &side.time;
        return seen;
    }

    /// As the query of those options.
    Range asOtherIn(const QueryOptions& options) const {
        if (options.other) return seenBy(*options.other);
        Range seen = *this;
        seen.unseen = instance.prepared->attackSets();
        seen.time = &options.time;
        return seen;
    }

    bool hasAllParts() const { return end - first == instance.spheres.size() && filter == nullptr; }
    bool moves() const { return *time && (*time)->start < (*time)->end; }
    bool hasValidTime() const {
        return !*time || (std::isfinite((*time)->end - (*time)->start) && (*time)->start <= (*time)->end);
    }

    /// Around its whole list, for all its time.
    Box box() const {
        return *time && !instance.history.isEmpty() ? instance.history.boxDuring(timeAt(0.0), timeAt(1.0))
                                                    : instance.present.bounds.box;
    }

    /// When that share of its time has passed.
    double timeAt(double fraction) const {
        return moves() ? std::lerp((*time)->start, (*time)->end, fraction) : time->value_or(0.0).start;
    }
    Passage passage(double firstFraction, double lastFraction) const {
        Passage found = *time ? instance.passage(timeAt(firstFraction), timeAt(lastFraction)) : Passage{instance.now()};
        found.way.hidden |= unseen;
        return found;
    }
    Moment momentAt(double fraction) const {
        if (!*time) return {instance.prepared.get(), &instance.present, &instance.present, 0.0F, unseen};
        Moment found = instance.at(timeAt(fraction));
        found.hidden |= unseen;
        return found;
    }

    /// The one that holds the struck shape's set on.
    const WindowSpec* windowOf(const Hit& hit, double fraction) const {
        if (momentAt(fraction).after->sets.openCount == 0) return nullptr;
        const Passage found = passage(fraction, fraction);
        const PreparedSpec& prepared = *instance.prepared;
        const Sets bit = prepared.entries[prepared.indexOf(hit)].setBit;
        const LiveSets& sets = found.way.after->sets;
        const WindowSpec* open = found.way.isMixed() ? sets.windowOf(prepared, bit, found.firstShare) : nullptr;
        // A touch as a window opens may be rounded to just before that.
        return open != nullptr || (found.way.isMixed() && !moves()) ? open : sets.windowOf(prepared, bit, std::nullopt);
    }

    /// Null for a shape that the query does not see.
    const Entry* entryIn(std::size_t slot) const {
        const std::size_t index = instance.prepared->indexOfSlot[slot];
        const Entry& entry = instance.prepared->entries[index];
        const bool isSeen = index >= first && index < end && (entry.setBit & unseen) == 0;
        return isSeen && (filter == nullptr || passes(entry, *filter)) ? &entry : nullptr;
    }

private:
    static constexpr std::optional<Period> presently{};
    static bool passes(const Entry& entry, const Filter& filter);
};

} // namespace spherefit::detail
