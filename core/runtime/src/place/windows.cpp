// Switching sets: by the game, and by the windows of its clips.
#include "place/placing.hpp"
#include "spherefit/sets.hpp"

#include <utility>

namespace spherefit {
namespace {

/// The window as a span meets it, in the lap that starts at `lapStart`.
std::optional<detail::OpenWindow> openIn(const WindowSpec& window, const Period& span, double lapStart) {
    const double start = span.start - lapStart;
    const double end = span.end - lapStart;
    if (window.from > end + windowLeeway) return std::nullopt;
    if (end - start <= windowLeeway)
        return window.to >= end - windowLeeway ? std::optional(detail::OpenWindow{.reached = end}) : std::nullopt;
    // The span's start was the end of the one before.
    if (window.to <= start + windowLeeway) return std::nullopt;
    const auto shareAt = [&](double time) { return std::clamp((time - start) / (end - start), 0.0, 1.0); };
    return detail::OpenWindow{window.from <= start + windowLeeway ? 0.0 : shareAt(window.from), shareAt(window.to),
                              end};
}

/// Whether a window that was open goes on as the same strike. A time that goes back a little is a correction, or the
/// clip in reverse; one that goes most of the way back is the clip starting again.
bool goesOn(const detail::OpenWindow& former, const detail::OpenWindow& now, const WindowSpec& window) {
    const bool startsAgain = former.reached - now.reached > std::max(now.reached, 0.1);
    return former.window == now.window && former.reached <= window.to + windowLeeway && now.first <= 0.0 &&
           !startsAgain;
}

/// `visit` is also told whether the window can only go on: it is of the lap before the clip's start.
template <typename Visit>
void forEachOpenWindow(const detail::PreparedSpec& prepared, const ClipSpan& span, Visit visit) {
    if (!std::isfinite(span.time.end - span.time.start + span.loop) || span.time.end < span.time.start) return;
    const auto clipOf = [](const detail::PreparedWindow& window) { return std::string_view(window.spec->clip); };
    for (auto found = std::ranges::lower_bound(prepared.windows, span.clip, {}, clipOf);
         found != prepared.windows.end() && clipOf(*found) == span.clip; ++found) {
        const WindowSpec& window = *found->spec;
        const bool loops = span.loop > 0.0;
        if (loops && window.from > span.loop + windowLeeway) continue;
        const double lastLap = loops ? std::floor((span.time.end + windowLeeway - window.from) / span.loop) : 0.0;
        for (int back = loops && span.time.start < span.time.end ? 1 : 0; back >= 0; --back)
            if (auto open = openIn(window, span.time, loops ? (lastLap - back) * span.loop : 0.0)) {
                open->window = static_cast<std::uint32_t>(found - prepared.windows.begin());
                visit(*open, loops && lastLap - back < 0.0 && span.time.start >= 0.0);
            }
    }
    if (const std::string_view shorter = shortNameOfClip(span.clip); shorter != span.clip)
        forEachOpenWindow(prepared, {shorter, span.time, span.loop}, visit);
}

} // namespace

void detail::openWindows(Instance& instance, std::span<const ClipSpan> spans) {
    const PreparedSpec& prepared = *instance.prepared;
    LiveSets& sets = instance.present.sets;
    std::swap(sets.room, instance.formerWindows);
    const std::span<OpenWindow> former = std::span(instance.formerWindows).first(std::exchange(sets.openCount, 0));
    sets.otherwise = instance.switchedSets;
    for (const ClipSpan& span : spans)
        forEachOpenWindow(prepared, span, [&](OpenWindow open, bool onlyGoesOn) {
            const auto& [window, bit] = prepared.windows[open.window];
            const auto gapTo = [&](const OpenWindow& one) { return std::abs(one.reached - open.reached); };
            auto same = former.end();
            for (auto one = former.begin(); one != former.end(); ++one)
                if (goesOn(*one, open, *window) && (same == former.end() || gapTo(*one) < gapTo(*same))) same = one;
            if (onlyGoesOn && same == former.end()) return;
            if (sets.openCount == sets.room.size()) { // It then holds for the whole tick.
                sets.otherwise = window->on ? sets.otherwise | bit : sets.otherwise & ~bit;
                return;
            }
            open.strike = same != former.end() ? same->strike : instance.struck.newStrike();
            if (same != former.end()) same->reached = std::numeric_limits<double>::infinity();
            sets.room[sets.openCount++] = open;
        });
    sets.live = sets.at(prepared, std::nullopt);
    instance.struck.keepOnly(sets.otherwise, sets.open());
}

Sets BoundingPartList::findSet(std::string_view name) const {
    return bitOfSet(spec(), name);
}

Sets BoundingPartList::liveSets() const {
    return owned_->present.sets.live;
}

void BoundingPartList::switchSets(Sets sets, bool on) {
    detail::Instance& instance = *owned_;
    detail::LiveSets& present = instance.present.sets;
    sets &= (Sets{2} << std::min(spec().sets.size(), mostSets)) - 1;
    for (Sets* mask : {&instance.switchedSets, &present.otherwise}) *mask = on ? *mask | sets : *mask & ~sets;
    instance.struck.keepOnly(present.otherwise, present.open());
    const Sets before = std::exchange(present.live, present.at(*instance.prepared, std::nullopt));
    if (present.live != before) obeySwitches(instance);
}

void BoundingPartList::applyWindows(std::span<const ClipSpan> spans) {
    const detail::LiveSets& sets = owned_->present.sets;
    const std::pair before(sets.live, sets.openCount > 0);
    owned_->playedCount = 0;
    openWindows(*owned_, spans);
    if (std::pair(sets.live, sets.openCount > 0) != before) obeySwitches(*owned_);
}

} // namespace spherefit
