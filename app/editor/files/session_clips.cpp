// How a session gains clip files.
#include "authoring/files/spec_file.hpp"
#include "authoring/motion/clip_files.hpp"
#include "editor/files/session.hpp"
#include "editor/text/messages.hpp"

namespace spherefit::editor {

void Session::addClips(const std::vector<std::filesystem::path>& files) {
    loadClips(files, false);
}

void Session::take(const std::vector<std::filesystem::path>& files) {
    const std::filesystem::path& first = files.at(0);
    std::error_code ignored;
    const bool canTakeClips = std::ranges::any_of(document_.asset()->model.nodes, &model::Node::isJoint) ||
                              (document_.hasModel() && toQt(first.filename()).contains('@'));
    if (!canTakeClips || origin_.isSample || authoring::isSpecFile(first) || is_directory(first, ignored) ||
        (files.size() == 1 && equivalent(first, origin_.modelFile, ignored)))
        return emit openWanted(first);
    loadClips(files, files.size() == 1);
}

void Session::loadClips(const std::vector<std::filesystem::path>& files, bool mayBeModel) {
    document_.finishTyping();
    std::vector<std::filesystem::path> others = files;
    std::error_code ignored;
    std::erase_if(others,
                  [&](const std::filesystem::path& file) { return equivalent(file, origin_.modelFile, ignored); });
    Spec spec = document_.committedSpec();
    const std::vector<std::filesystem::path> added = authoring::rememberClipFiles(spec, others);
    if (added.empty()) return notices_.post(Notice::Topic::NewClips, {Text::tr("The model has these clips already.")});
    load(added.front(), [=, this, modelFile = origin_.modelFile](const LoadObserver& observer) {
        const bool isModelToo = mayBeModel && holdsModel(added.front(), observer.stop);
        return [=, this, loaded = loadModel(modelFile, spec, observer)] { adoptClips(loaded, added, isModelToo); };
    });
}

void Session::adoptClips(LoadedModel loaded, std::span<const std::filesystem::path> added, bool isModelToo) {
    std::vector<std::filesystem::path> usable;
    QStringList refusals;
    for (const std::filesystem::path& file : added) {
        const std::string name = authoring::absoluteNameOf(file);
        const auto isIt = [&](const auto& entry) { return authoring::absoluteNameOf(entry.file) == name; };
        const auto error = std::ranges::find_if(loaded.clipErrors, isIt);
        if (error == loaded.clipErrors.end()) {
            usable.push_back(file);
            continue;
        }
        refusals << toQt(authoring::noteOn(*error));
        loaded.clipErrors.erase(error);
        std::erase_if(loaded.files, isIt);
        std::erase(loaded.spec.clipFiles, name);
        if (loaded.rebased) loaded.rebased->spec.clipFiles = loaded.spec.clipFiles;
    }
    if (usable.empty() && isModelToo) return emit openWanted(added.front());

    const std::size_t clipsBefore = document_.asset()->model.clips.size();
    const std::size_t clips = loaded.asset->model.clips.size();
    if (!usable.empty()) {
        document_.edit(Text::tr("Add clips"), [&](Draft& draft) { authoring::rememberClipFiles(draft.spec, usable); });
        follower_.adopt(loaded);
        if (document_.asset() == loaded.asset && clips > clipsBefore) document_.setMoment(model::Moment{clipsBefore});
        refusals.prepend(Text::tr("Added the clips of %n file(s).", nullptr, static_cast<int>(usable.size())));
    }
    Notice notice = Notice::listing(refusals);
    notice.isWarning = usable.size() < added.size();
    if (isModelToo)
        notice.choices = {{Text::tr("Open it instead"), [this, file = added.front(), revision = document_.revision()] {
                               if (document_.revision() == revision) document_.undo();
                               emit openWanted(file);
                           }}};
    notices_.post(Notice::Topic::NewClips, std::move(notice));
}

void Session::offerClipsBeside() {
    const std::vector<std::filesystem::path> files = authoring::clipFilesBeside(origin_.modelFile, document_.spec());
    if (files.empty() || !document_.hasModel()) return;
    notices_.post(Notice::Topic::NewClips, {Text::tr("There are %n clip file(s) beside the model, such as %1.", nullptr,
                                                     static_cast<int>(files.size()))
                                                .arg(toQt(files.front().filename())),
                                            false,
                                            {{Text::tr("Add clips"), [this, files] { addClips(files); }}}});
}

} // namespace spherefit::editor
