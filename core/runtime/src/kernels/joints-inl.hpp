// Baked clips: sampling and blending a group of joints at a time, and taking each to model space.
#if defined(SPHEREFIT_JOINTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SPHEREFIT_JOINTS_INL
#undef SPHEREFIT_JOINTS_INL
#else
#define SPHEREFIT_JOINTS_INL
#endif

#include "clips/rig.hpp"
#include "kernels/turns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace spherefit::detail::HWY_NAMESPACE {

struct JointPoses {
    Turns turn;
    Points position;
    Points scale;
    Floats shown;
};

HWY_INLINE Floats plainMix(Floats from, Floats to, Floats share) {
    return from + (to - from) * share;
}

HWY_INLINE Points plainMix(const Points& from, const Points& to, Floats share) {
    return {plainMix(from.x, to.x, share), plainMix(from.y, to.y, share), plainMix(from.z, to.z, share)};
}

/// Of a rigid rig, the scale and `shown` are those at rest.
template <bool IsRigid>
HWY_INLINE JointPoses sampled(const Rig& rig, const Layer& layer, std::size_t group, std::size_t lane) {
    const std::size_t first = group * rig.channels;
    const Floats share = all(layer.share);
    const auto at = [&](std::size_t channel) HWY_ATTR {
        if (IsRigid && channel >= Rig::rigidChannels) return load(rig.rest[group * Rig::allChannels + channel], lane);
        return plainMix(load(layer.before[first + channel], lane), load(layer.after[first + channel], lane), share);
    };
    return {{at(0), at(1), at(2), at(3)}, {at(4), at(5), at(6)}, {at(7), at(8), at(9)}, at(10)};
}

template <bool IsRigid>
HWY_INLINE JointPoses blended(const Rig& rig, std::span<const Layer> layers, std::size_t group, std::size_t lane) {
    JointPoses poses = sampled<IsRigid>(rig, layers[0], group, lane);
    for (const Layer& layer : layers.subspan(1)) {
        const JointPoses more = sampled<IsRigid>(rig, layer, group, lane);
        Floats weight = all(layer.weight);
        if (layer.endJoint > 0) {
            const Floats joints = hn::Iota(floats, static_cast<float>(group * groupSize + lane));
            weight = hn::IfThenElseZero(hn::And(joints >= all(static_cast<float>(layer.firstJoint)),
                                                joints < all(static_cast<float>(layer.endJoint))),
                                        weight);
            poses.turn = normalised(poses.turn);
        }
        const Turns turn = nearTo(poses.turn, more.turn);
        poses.turn = {plainMix(poses.turn.x, turn.x, weight), plainMix(poses.turn.y, turn.y, weight),
                      plainMix(poses.turn.z, turn.z, weight), plainMix(poses.turn.w, turn.w, weight)};
        poses.position = plainMix(poses.position, more.position, weight);
        if constexpr (!IsRigid) {
            poses.scale = plainMix(poses.scale, more.scale, weight);
            poses.shown = plainMix(poses.shown, more.shown, weight);
        }
    }
    return poses;
}

/// By column and row.
using LocalMatrices = std::array<std::array<Lanes, 3>, 4>;

HWY_INLINE void storeMatrices(const JointPoses& poses, LocalMatrices& matrices, std::size_t lane) {
    const auto put = [&](std::size_t column, const Points& vector, Floats scale) HWY_ATTR {
        hn::StoreU(vector.x * scale, floats, &matrices[column][0][lane]);
        hn::StoreU(vector.y * scale, floats, &matrices[column][1][lane]);
        hn::StoreU(vector.z * scale, floats, &matrices[column][2][lane]);
    };
    const Turns& q = poses.turn;
    const Turns twice = scaled(q, all(2.0F) / plainDot(q, q));
    const Floats one = all(1.0F);
    const Floats xx = q.x * twice.x, yy = q.y * twice.y, zz = q.z * twice.z;
    const Floats xy = q.x * twice.y, xz = q.x * twice.z, yz = q.y * twice.z;
    const Floats wx = q.w * twice.x, wy = q.w * twice.y, wz = q.w * twice.z;
    put(0, {one - (yy + zz), xy + wz, xz - wy}, poses.scale.x);
    put(1, {xy - wz, one - (xx + zz), yz + wx}, poses.scale.y);
    put(2, {xz + wy, yz - wx, one - (xx + yy)}, poses.scale.z);
    put(3, poses.position, one);
}

HWY_INLINE void chain(const glm::mat4& parent, const LocalMatrices& locals, std::size_t lane, glm::mat4& child) {
    constexpr hn::CappedTag<float, 4> rows;
    for (int row = 0; row < 4; row += static_cast<int>(hn::MaxLanes(rows))) {
        const auto x = hn::LoadU(rows, &parent[0][row]), y = hn::LoadU(rows, &parent[1][row]);
        const auto z = hn::LoadU(rows, &parent[2][row]), origin = hn::LoadU(rows, &parent[3][row]);
        const auto turned = [&](const std::array<Lanes, 3>& column) HWY_ATTR {
            return x * hn::Set(rows, column[0][lane]) + y * hn::Set(rows, column[1][lane]) +
                   z * hn::Set(rows, column[2][lane]);
        };
        hn::StoreU(turned(locals[0]), rows, &child[0][row]);
        hn::StoreU(turned(locals[1]), rows, &child[1][row]);
        hn::StoreU(turned(locals[2]), rows, &child[2][row]);
        hn::StoreU(turned(locals[3]) + origin, rows, &child[3][row]);
    }
}

template <bool IsRigid>
HWY_FLATTEN void poseJointsOf(const Rig& rig, std::span<const Layer> layers, PosedJoints& posed) {
    const std::size_t count = rig.joints.size();
    const std::uint32_t* parents = rig.matrixOfParent.data();
    glm::mat4* matrices = posed.matrices.data();
    for (std::size_t group = 0; group * groupSize < count; ++group) {
        LocalMatrices locals;
        for (std::size_t lane = 0; lane < groupSize; lane += width) {
            const JointPoses poses = blended<IsRigid>(rig, layers, group, lane);
            storeMatrices(poses, locals, lane);
            if constexpr (!IsRigid) hn::StoreU(poses.shown, floats, &posed.shown[group * groupSize + lane]);
        }
        for (std::size_t joint = group * groupSize; joint < std::min(count, (group + 1) * groupSize); ++joint)
            chain(matrices[parents[joint]], locals, joint % groupSize, matrices[joint + 1]);
    }
}

inline void poseJoints(const Rig& rig, std::span<const Layer> layers, PosedJoints& posed) {
    if (rig.isRigid())
        poseJointsOf<true>(rig, layers, posed);
    else
        poseJointsOf<false>(rig, layers, posed);
}

} // namespace spherefit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
