#include "bouts.hpp"

#include <fmt/format.h>

#include <glm/gtc/matrix_transform.hpp>

#include "model/pose.hpp"
#include "spherefit/broad_phase.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit::test {

glm::mat4 Bout::worldOf(int side) const {
    return side == 0 ? glm::mat4(1.0F) : glm::rotate(glm::translate(glm::mat4(1.0F), at), glm::pi<float>(), {0, 1, 0});
}

const std::vector<Bout>& bouts() {
    static const std::vector<Bout> all{{{"Punch", "None"}, {0, 0, 0.9F}},     {{"Punch", "Block"}, {0, 0, 0.9F}},
                                       {{"Punch", "Dodge"}, {0, 0, 0.9F}},    {{"Punch", "None"}, {0, 0, 2}},
                                       {{"Punch", "None"}, {0, 0, 0.9F}, 10}, {{"Punch", "None"}, {0, -0.3F, 0.8F}, 20},
                                       {{"Walk", "None"}, {0, 0, 0.3F}, 20}};
    return all;
}

Fighter::Fighter() : Subject("subject.glb", readText(sourceFile("examples/robot/robot.glb"))) {
    spec = *loadSpec(sourceFile("examples/robot/robot.spheres.json"));
    spec.model = "subject.glb";
    spec.windows[0].properties.values = {{"damage", 35.0}};
    scale = 1.0F;
}

std::vector<glm::mat4> Fighter::nodesAt(const Bout& bout, int side, int tick) const {
    const auto clip = std::ranges::find(model.clips, bout.clips[side], &model::Clip::name);
    if (clip != model.clips.end())
        return model::nodeTransformsAt(model,
                                       {static_cast<std::size_t>(clip - model.clips.begin()), bout.timeAt(tick)});
    std::vector<glm::mat4> nodes;
    for (const model::Node& node : model.nodes) nodes.push_back(node.rest);
    return nodes;
}

std::vector<glm::mat4> Fighter::bonesAt(const Bout& bout, int side, int tick) const {
    const std::vector<glm::mat4> nodes = nodesAt(bout, side, tick);
    std::vector<glm::mat4> bones;
    for (const PartSpec& part : spec.parts) bones.push_back(nodes[model.findNode(part.node).value()]);
    return bones;
}

std::vector<std::string> Fighter::strikes() const {
    std::vector<std::string> lines;
    for (const Bout& bout : bouts()) {
        lines.emplace_back("bout");
        std::vector<BoundingPartList> both(2, BoundingPartList(spec));
        for (BoundingPartList& list : both) list.keepPoses(2);
        BroadPhase world;
        for (int tick = 0; tick < bout.ticks(); ++tick) {
            for (const int side : {0, 1}) {
                both[side].place(bout.worldOf(side), bonesAt(bout, side, tick));
                const ClipSpan span{bout.clips[side], {bout.timeAt(std::max(tick - 1, 0)), bout.timeAt(tick)}};
                both[side].applyWindows({&span, 1});
                both[side].record(bout.timeAt(tick));
            }
            world.update(both);
            std::array<Strike, 4> room;
            for (const Strike& strike : world.strike(both[0], room))
                lines.push_back(fmt::format("{} {} {:d} {}", tick, strike.hit.part->name, strike.isBlocked(),
                                            strike.weapon.number("damage")));
        }
    }
    return lines;
}

} // namespace spherefit::test
