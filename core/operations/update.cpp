#include "operations/update.hpp"

#include "authoring/files/spec_file.hpp"
#include "authoring/parts/joint_offsets.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::operations {

Updated update(Work& work, std::optional<authoring::Rebasing> forced, model::StopToken stop) {
    Updated updated{authoring::followModel(work.spec, *work.model, forced, stop)};
    if (!updated.rebased) return updated;
    updated.notes = notesOn(*updated.rebased);
    work.baseline = work.spec = updated.rebased->spec;
    work.wantsBackup |= updated.rebased->deservesBackup();
    return updated;
}

Notes notesOn(const authoring::Rebased& rebased) {
    std::vector<Message> done{Message::tr("The model has changed.")};
    if (rebased.forced == authoring::Rebasing::Scaled)
        done.push_back(Message::tr("The spheres kept their percentages."));
    else if (rebased.movedWithNode + rebased.keptInModel == 0)
        done.push_back(Message::tr("The spheres stayed in place."));
    if (rebased.keptInModel > 0)
        done.push_back(Message::tr("The spheres of %n parts stayed where they were, as after an applied transform.",
                                   "The spheres of %n part stayed where they were, as after an applied transform.",
                                   static_cast<int>(rebased.keptInModel)));
    if (rebased.movedWithNode > 0)
        done.push_back(Message::tr("The spheres of %n parts moved with their nodes.",
                                   "The spheres of %n part moved with its node.",
                                   static_cast<int>(rebased.movedWithNode)));
    done.push_back(
        (rebased.isPoor ? Message::tr("They fit badly now, with %1 agreement.") : Message::tr("Agreement is %1."))
            .arg(Message::percent(rebased.agreement)));

    Notes notes{{Message::joined(done), rebased.isPoor ? Note::Level::Warning : Note::Level::Remark}};
    if (!rebased.renamedParts.empty())
        notes.push_back({Message::tr("These parts have found their renamed nodes: %1.")
                             .arg(namesOfParts(rebased.spec, rebased.renamedParts))});
    if (!rebased.lost.gone.empty())
        notes.push_back(
            warning(Message::tr("These parts keep their spheres, but are disabled while their meshes are gone: %1.")
                        .arg(namesOfParts(rebased.spec, rebased.lost.gone))));
    if (!rebased.lost.returned.empty())
        notes.push_back({Message::tr("The meshes of these parts are back: %1.")
                             .arg(namesOfParts(rebased.spec, rebased.lost.returned))});
    for (const std::size_t index : rebased.staleness.adriftParts) {
        const PartSpec& part = rebased.spec.parts[index];
        notes.push_back(warning(
            Message::tr("The node of %1 is gone, so it now moves with %2.").arg(part.name, nodeName(part.node))));
    }
    return notes;
}

bool differsFromFile(const Work& work, const Updated& updated) {
    Spec spec = work.spec;
    return updated.rebased || authoring::noteJointOffsets(spec, *work.model) ||
           !authoring::namesModel(work.spec, work.specFile.file, work.modelFile);
}

Message staleText() {
    return Message::tr("The spec is stale: its model has changed.");
}

} // namespace spherefit::operations
