// Any bytes give either baked clips that can be played, or an error with a message.
#include <cstdlib>
#include <spherefit/baked_file.hpp>
#include <spherefit/spherefit.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace spherefit;
    // With a right checksum and a spec of its own, a changed file reaches all that lies behind those two checks.
    std::string bytes(data, data + size);
    baked::seal(bytes);
    std::variant<baked::File, SpecError> decoded = baked::decode(std::as_bytes(std::span(bytes)));
    auto* file = std::get_if<baked::File>(&decoded);
    if (file == nullptr) {
        if (std::get<SpecError>(decoded).message().empty()) std::abort();
        return 0;
    }
    const Spec spec{.parts = std::vector(file->jointOfPart.size(), PartSpec{.spheres = {{.end = glm::vec3(1)}}})};
    file->fingerprint = fingerprintOf(spec);
    bytes = encode(*file);
    BoundingPartList list(spec);
    if (list.parseClips(std::as_bytes(std::span(bytes)))) std::abort();

    list.keepPoses(2);
    for (std::size_t clip = 0; clip < list.clips().size(); ++clip) {
        std::vector<Playing> blend{{clip, 0.3, true}, {0, 1e9}};
        std::vector<JointTurn> turns;
        for (std::size_t joint = 0; joint < std::min(file->joints.size(), std::size_t{4}); ++joint) {
            blend.push_back({.clip = clip, .time = -1.0, .weight = 0.5F, .below = joint});
            turns.push_back({joint, 30.0F, file->joints[joint].swivel ? std::nullopt : std::optional(glm::vec3(1))});
        }
        if (!list.play(glm::mat4(1), blend, {turns, RootMotion::TakenOut})) std::abort();
        list.rootTravel(blend[0]);
        list.record(static_cast<double>(clip));
        const QueryOptions between{.time = static_cast<double>(clip) - 0.5};
        if (list.anyHit(Ray(), between) != list.closestHit(Ray(), between).has_value()) std::abort();
    }
    return 0;
}
