// A list's state as bytes.
#include <cstring>

#include "place/instance.hpp"

namespace spherefit {
namespace {

/// Calls `take` with the bytes of every member that changes. `Self` is an Instance, constant or not.
template <typename Take>
class StateWalk {
public:
    explicit StateWalk(Take take) : take_(take) {}

    template <typename Self>
    void over(Self& self) const {
        (*this)(self.isPlain, self.spheres, self.capsules, self.present, self.isOff, self.partsOff, self.switchedSets,
                self.isHidden, self.hidesShapes, self.radiiWhileHidden, self.world, self.boneAxes, self.formerWindows,
                self.struck.room, self.struck.count, self.struck.nextStrike, self.played, self.playedCount);
        detail::History::forEachMember(self.history, *this);
    }

    template <typename... Members>
    void operator()(Members&... members) const {
        (visit(members), ...);
    }

private:
    template <typename Member>
    void visit(Member& member) const {
        using Plain = std::remove_const_t<Member>;
        if constexpr (std::is_same_v<Plain, detail::Snapshot>) {
            (*this)(member.groups, member.bounds, member.suitsKernels, member.hasPartsOff, member.bulge, member.turns,
                    member.headings, member.sets.live, member.sets.openCount, member.sets.otherwise, member.sets.room,
                    member.boxes, member.isOff);
        } else if constexpr (std::is_same_v<Plain, std::vector<detail::Snapshot>>) {
            for (auto& pose : member) visit(pose);
        } else if constexpr (requires { member.capacity(); }) {
            if (!member.empty()) take_(std::span(member));
        } else {
            take_(std::span<Member>(&member, 1));
        }
    }

    Take take_;
};

/// It tells a state from that of another spec, and from one with another number of poses.
using StateHeader = std::array<std::uint64_t, 3>;

StateHeader headerOf(const detail::Instance& instance) {
    std::size_t size = sizeof(StateHeader);
    StateWalk([&](auto values) { size += values.size_bytes(); }).over(instance);
    return {size, instance.prepared->fingerprint, instance.prepared->windows.size()};
}

} // namespace

std::size_t BoundingPartList::stateSize() const {
    return headerOf(*owned_)[0];
}

bool BoundingPartList::saveState(std::span<std::byte> room) const {
    const StateHeader header = headerOf(*owned_);
    if (room.size() < header[0]) return false;
    std::byte* next = room.data();
    const auto put = [&](auto values) { next = std::ranges::copy(std::as_bytes(values), next).out; };
    put(std::span(header));
    StateWalk(put).over(*owned_);
    return true;
}

bool BoundingPartList::restoreState(std::span<const std::byte> state) {
    const StateHeader header = headerOf(*owned_);
    if (state.size() < header[0] || std::memcmp(state.data(), header.data(), sizeof(header)) != 0) return false;
    state = state.subspan(sizeof(header));
    StateWalk([&](auto values) {
        std::ranges::copy(state.first(values.size_bytes()), std::as_writable_bytes(values).begin());
        state = state.subspan(values.size_bytes());
    }).over(*owned_);
    return true;
}

} // namespace spherefit
