// The shapes of one pose that a query comes near.
#pragma once

#include "kernels/kernels.hpp"

namespace spherefit::detail {

template <typename Visit>
class SlotCallback final : public SlotVisitor {
public:
    explicit SlotCallback(Visit visit) : visit_(visit) {}
    bool visit(std::size_t slot) override { return visit_(slot); }

private:
    Visit visit_;
};

/// Visits the slots that the sweep may touch, until `visit` returns true.
template <typename Visit>
bool findSlot(const Moment& moment, const Sweep& sweep, Visit visit) {
    if (moment.isEmpty()) return false;
    if (moment.suitsKernels() && sweep.suitsKernels()) {
        SlotCallback callback(visit);
        return moment.prepared->kernels->findCandidates(moment, sweep, callback);
    }
    for (std::size_t slot = 0; slot < moment.prepared->entries.size(); ++slot)
        if (isReal(moment.node(0, slot)) && visit(slot)) return true;
    return false;
}

} // namespace spherefit::detail
