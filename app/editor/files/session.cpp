#include "editor/files/session.hpp"

#include "authoring/files/spec_file.hpp"
#include "editor/files/exports.hpp"
#include "editor/text/messages.hpp"

namespace spherefit::editor {

namespace fs = std::filesystem;
using Topic = Notice::Topic;

Session::Session(Document& document, Notices& notices)
    : document_(document), notices_(notices), follower_(document, notices), specWatch_([this] { offerSpecOnDisk(); }) {}

void Session::load(const fs::path& name, std::function<Job::Step(const LoadObserver&)> work) {
    const auto inBackground = [this, work = std::move(work)](const Job::Link& link) -> Job::Step {
        float shown = 0.0F;
        const auto show = [&](float share) {
            if (share > shown + 0.02F) link.send([this, share = shown = share] { emit loadingAdvanced(share); });
        };
        return [this, step = work({show, link.stop()})] {
            step();
            if (!isLoading()) emit loadingEnded();
        };
    };
    loading_.start(inBackground, [this](const std::exception_ptr& error) {
        emit loadingEnded();
        emit loadingFailed(describe(error));
    });
    emit loadingStarted(toQt(name.filename()));
}

void Session::replaceDocument(const fs::path& name, const std::function<Loaded(const LoadObserver&)>& read,
                              Opening opening) {
    openAgain_ = [=, this] { replaceDocument(name, read, opening); };
    const auto land = [this, opening, revision = document_.revision()](const Loaded& loaded) {
        document_.finishTyping();
        if (document_.isModified() && document_.revision() != revision) return emit editedWhileLoading();
        adopt(loaded);
        if (opening == Opening::Saved) return;
        noteChangeByTool(); // Nothing tells whether one did before the crash.
        document_.setModified(true);
        emit restored();
    };
    load(name,
         [read, land](const LoadObserver& observer) { return [land, loaded = read(observer)] { land(loaded); }; });
}

void Session::open(const fs::path& file) {
    replaceDocument(file, [file = authoring::absolutePath(file)](const LoadObserver& observer) {
        return loadFile(file, observer);
    });
}

void Session::openSample() {
    replaceDocument("fighter.glb", [](const LoadObserver&) { return loadSample(); });
}

void Session::restore(const Origin& origin, const Spec& spec) {
    replaceDocument(
        origin.modelFile, [=](const LoadObserver& observer) { return loadWithSpec(origin, spec, observer); },
        Opening::Recovered);
}

void Session::openAgain() {
    if (const std::function<void()> again = std::exchange(openAgain_, nullptr)) again();
}

void Session::openAside(const fs::path& file, std::function<void(const Loaded&)> use) {
    load(file, [file, use = std::move(use)](const LoadObserver& observer) {
        const Loaded loaded = loadFile(file, observer);
        if (loaded.modelError) std::rethrow_exception(loaded.modelError);
        return [use, loaded] { use(loaded); };
    });
}

void Session::useModel(const fs::path& file) {
    load(file,
         [this, file = authoring::absolutePath(file), spec = document_.committedSpec()](const LoadObserver& observer) {
             return [this, file, loaded = loadModel(file, spec, observer)] {
                 origin_.modelFile = file;
                 origin_.isSample = false;
                 follower_.adopt(loaded);
                 document_.setModified(true);
                 emit originChanged();
             };
         });
}

void Session::chooseMeshes(const std::vector<authoring::MeshRule>& rules) {
    document_.finishTyping();
    const auto land = [this, rules, revision = document_.revision()](LoadedModel loaded) {
        document_.finishTyping();
        if (document_.revision() != revision) return chooseMeshes(rules);
        const std::vector<std::string> before = authoring::leftOutMeshesOf(document_.spec());
        std::vector<authoring::MeshRule> withRivals = rules;
        for (const std::string& name : authoring::leftOutMeshesOf(loaded.spec))
            if (std::ranges::count(before, name) == 0) withRivals.push_back({name, true});
        document_.replaceSpec(Text::tr("Choose meshes"), loaded.rebased ? loaded.rebased->spec : loaded.spec);
        loaded.spec = document_.spec();
        loaded.rebased.reset();
        follower_.adopt(loaded);
        if (withRivals.size() == rules.size() || !std::ranges::all_of(rules, &authoring::MeshRule::counts)) return;
        notices_.post(Topic::Import, {Text::tr("It takes the place of the body that counted before."),
                                      false,
                                      {{Text::tr("Count both"), [this, withRivals] { chooseMeshes(withRivals); }}}});
    };
    load(origin_.modelFile,
         [rules, land, file = origin_.modelFile, spec = document_.committedSpec()](const LoadObserver& observer) {
             return [land, loaded = loadModel(file, spec, observer, rules)] { land(loaded); };
         });
}

void Session::cancelLoading() {
    if (!isLoading()) return;
    loading_.cancel();
    emit loadingEnded();
}

void Session::adopt(const Loaded& loaded) {
    for (const Topic topic :
         {Topic::Model, Topic::Import, Topic::NewClips, Topic::Rebase, Topic::SpecOnDisk, Topic::Fit, Topic::Edit,
          Topic::Saving, Topic::Export, Topic::ExportNotes, Topic::Orphans, Topic::Reuse})
        notices_.dismiss(topic);
    origin_ = loaded.origin;
    open_ = true;
    isChangedByTool_ = false;
    specWatch_.watchUnread(origin_.spec.file);
    document_.reset(loaded.model.asset, loaded.model.spec);
    follower_.follow(loaded.model);
    offerClipsBeside();
    if (loaded.specError)
        notices_.post(
            Topic::SpecOnDisk,
            {Text::tr("The spec beside this model cannot be opened.") + '\n' + describe(loaded.specError), true});
    if (loaded.modelError) {
        const QString cause =
            origin_.modelFile.empty() ? Text::tr("The spec names no model.") : describeInOneLine(loaded.modelError);
        notices_.post(Topic::Model,
                      {Text::tr("The spheres are here, but their model is not. Where is it now?") + '\n' + cause,
                       true,
                       {{Text::tr("Locate model…"), [this] { emit modelWanted(); }}}});
    }
    if (loaded.model.rebased) follower_.apply(*loaded.model.rebased);
    emit opened();
    emit originChanged();
}

void Session::offerSpecOnDisk() {
    if (!origin_.spec.hasChanged()) return;
    notices_.post(Topic::SpecOnDisk, {toQt(describe(operations::Conflict::NewerWork, origin_.spec.file)),
                                      true,
                                      {{Text::tr("Load from disk"), [this] { takeSpecOnDisk(); }}}});
}

void Session::takeSpecOnDisk() {
    try {
        const operations::Work onDisk = operations::openSpec(origin_.spec.file);
        document_.replaceSpec(Text::tr("Load from disk"), onDisk.spec);
        origin_.spec = onDisk.specFile;
        document_.setModified(false);
        notices_.dismiss(Topic::SpecOnDisk);
        if (!onDisk.modelFile.empty() && !authoring::isSameFile(onDisk.modelFile, origin_.modelFile))
            useModel(onDisk.modelFile);
        else
            follower_.compareAgain();
    } catch (const authoring::SpecReadError& error) {
        emit loadingFailed(describe(error));
    }
}

QString Session::title() const {
    if (!origin_.spec.file.empty()) return toQt(origin_.spec.file.filename());
    return origin_.isSample ? Text::tr("Sample fighter") : toQt(origin_.modelFile.filename());
}

fs::path Session::usualTarget() const {
    if (!origin_.spec.file.empty() || origin_.modelFile.empty()) return origin_.spec.file;
    const fs::path beside = authoring::specFileFor(origin_.modelFile);
    std::error_code ignored;
    return fs::exists(beside, ignored) ? fs::path() : beside;
}

operations::Work Session::work() const {
    operations::Work work{origin_.modelFile, origin_.spec, document_.committedSpec()};
    if (const AssetPtr& asset = document_.asset(); asset->model.meshes.empty())
        work.whyNoModel = Message::tr("The model is not open.");
    else
        work.model = {asset, &asset->model};
    return work;
}

std::optional<operations::Conflict> Session::conflictOf(const fs::path& target) const {
    return operations::conflictOf(operations::targetFor({.specFile = origin_.spec}, target), origin_.modelFile);
}

void Session::save(const fs::path& target) {
    document_.finishTyping();
    operations::Work saving = work();
    if (SpecResult onDisk = parseSpec(origin_.spec.contents.value_or("")); onDisk && isChangedByTool_)
        saving.baseline = *std::move(onDisk);
    if (origin_.isSample) {
        guard(target, operations::Writing::Spec, {});
        saving.modelFile = placeSampleModel(target);
    }
    const operations::Saved result = operations::save(
        saving, targetFor(saving, target), {.replacesNewerWork = true, .consent = rememberedConsent(target)});

    if (origin_.isSample) follower_.watch(saving.modelFile);
    origin_ = {saving.modelFile, saving.specFile};
    isChangedByTool_ = false;
    specWatch_.watchUnread(target);
    notices_.dismiss(Topic::SpecOnDisk);
    notices_.dismiss(Topic::Saving);
    if (!result.notes.empty()) notices_.post(Topic::Saving, noticeOf(result.notes));
    if (saving.spec.unknownKeys != document_.committedSpec().unknownKeys)
        document_.edit(Text::tr("Change the exports"),
                       [&](Draft& draft) { draft.spec.unknownKeys = saving.spec.unknownKeys; });
    document_.setModified(false);
    emit originChanged();
    emit keptExportsTried(result.exports);
    emit saved(toQt(target));
}

} // namespace spherefit::editor
