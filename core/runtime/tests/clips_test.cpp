// Playing baked clips, and reading their file.
#include "kernels/kernels.hpp"
#include "swinging_arm.hpp"

namespace spherefit::test {
namespace {

constexpr std::size_t raised = 0, reaching = 1, running = 2;

glm::vec3 handIn(const std::vector<Playing>& blend, const PlayOptions& options = {}) {
    BoundingPartList list = swingingArm();
    EXPECT_TRUE(list.play(glm::mat4(1), blend, options));
    return list.spheres()[1].center;
}

TEST(Play, LoopsOrHoldsAndFindsThingsByName) {
    for (const auto& [time, held, looped] :
         {std::tuple(0.25, 2.5, 2.5), {1.5, 4, 3}, {-0.25, 2, 3.5}, {1e9 + 0.5, 4, 3}}) {
        EXPECT_EQ(handIn({{reaching, time}}).x, held);
        EXPECT_EQ(handIn({{reaching, time, true}}).x, looped);
    }
    EXPECT_EQ(handIn({}), glm::vec3(2, 0, 0));
    const BoundingPartList list = swingingArm();
    EXPECT_EQ(std::tuple(list.findClip("Reach"), list.findClip("Run"), list.findClip("each")),
              std::tuple(reaching, running, std::nullopt));
    EXPECT_EQ(std::tuple(list.findJoint("Hand"), list.findJoint("Shoulder/Hand"), list.findJoint("Foot")),
              std::tuple(1U, 1U, std::nullopt));
}

TEST(Play, BlendsInTheJointsOwnSpaces) {
    const double diagonal = std::sqrt(0.5);
    EXPECT_TRUE(isNear(handIn({{.clip = raised, .weight = 3}, {.clip = reaching, .time = 1, .weight = 3}}),
                       {3 * diagonal, 3 * diagonal, 0}, 1e-6));
    EXPECT_TRUE(
        isNear(handIn({{.clip = reaching, .time = 1, .weight = 0.25F, .below = 1}, {raised}}), {0, 2.5, 0}, 1e-6));
    EXPECT_TRUE(isNear(handIn({{.clip = raised, .weight = 0}, {running, 0.5}}), {2, 0, 4}, 1e-6));
}

TEST(Play, TurnsAJointOnTopOrASwivelAboutItsPivot) {
    const std::array aim{JointTurn{0, 450, glm::vec3(0, 0, 5)}};
    EXPECT_TRUE(isNear(handIn({{reaching, 1}}, {aim}), {1, 3, 0}, 1e-6));
    const std::array swivel{JointTurn{0, 90}};
    EXPECT_TRUE(isNear(handIn({{raised}}, {swivel}), {0, 1, -1}, 1e-6)) << "the clip carries its pivot and its axis";
}

TEST(Play, TakesRootMotionOutAndTellsIt) {
    EXPECT_EQ(handIn({{running, 0.5}, {reaching, 1}}, {.rootMotion = RootMotion::TakenOut}), glm::vec3(3, 0, 0));
    EXPECT_EQ(swingingArm().rootTravel({running, 2.25, true}), glm::vec3(0, 0, 18));
    EXPECT_EQ(swingingArm().rootTravel({running, 2.25}), glm::vec3(0, 0, 8));
}

TEST(Play, AppliesTheWindowsSinceItLastPlayedThatClip) {
    for (const bool wraps : {false, true}) {
        BoundingPartList list = swingingArm();
        std::vector<int> live;
        for (int tick = 0; tick < 12; ++tick) {
            list.play(glm::mat4(1), {reaching, 0.2 * (wraps ? tick % 5 : tick), true});
            if ((list.liveSets() & list.findSet("blade")) != 0) live.push_back(tick);
        }
        EXPECT_THAT(live, ::testing::ElementsAre(3, 5, 8, 10));
    }
    BoundingPartList list = swingingArm();
    for (const auto& [weight, isLive] : {std::pair(0.4F, false), {0.6F, true}}) {
        list.play(glm::mat4(1),
                  std::array<Playing, 2>{
                      {{raised, 0, false, 0.5F}, {.clip = reaching, .time = 0.5, .weight = weight, .since = 0.4}}});
        EXPECT_EQ((list.liveSets() & list.findSet("blade")) != 0, isLive);
    }
}

TEST(Play, HasNoWindowOpenOnceTheClipIsOverOrTheGamePlacesTheList) {
    Spec spec = armSpec();
    spec.windows = {{"Reach", "blade", 0, 0.05}, {"Reach", "blade", 0.9, 1}};
    BoundingPartList list = swingingArm(spec);
    const auto isLiveAt = [&](double time) {
        list.play(glm::mat4(1), {reaching, time});
        return (list.liveSets() & list.findSet("blade")) != 0;
    };
    EXPECT_FALSE(isLiveAt(-1) || isLiveAt(-0.1));
    EXPECT_TRUE(isLiveAt(1.05)) << "the tick in which it ends";
    EXPECT_FALSE(isLiveAt(1.1) || isLiveAt(50));
    EXPECT_TRUE(isLiveAt(1) && isLiveAt(1)) << "held by the game";
    list.place(glm::mat4(1));
    EXPECT_EQ(list.liveSets() & list.findSet("blade"), 0U);
}

TEST(Play, RefusesWhatItDoesNotHaveAndChangesNothing) {
    BoundingPartList list = swingingArm();
    const glm::mat4 world = movedTo({9, 9, 9});
    for (const Playing& bad : {Playing{3}, {0, NAN}, {.weight = INFINITY}, {.below = 2}})
        EXPECT_FALSE(list.play(world, bad));
    for (const JointTurn& bad : {JointTurn{2}, {1}, {0, NAN}, {0, 1, glm::vec3(0)}})
        EXPECT_FALSE(list.play(world, Playing(), {{&bad, 1}}));
    EXPECT_FALSE(list.play(world, std::vector<Playing>(mostPlaying + 1)) ||
                 BoundingPartList(armSpec()).play(world, Playing()));
    EXPECT_EQ(list.spheres()[0].center, glm::vec3(0));
}

TEST(Play, EveryInstructionSetGivesTheSameBits) {
    std::vector<std::vector<Geometry>> answers;
    for (const detail::Kernels* kernels : detail::supportedKernels()) {
        detail::chooseKernels(*kernels);
        BoundingPartList list = swingingArm();
        list.keepPoses(2);
        Dice dice(51);
        answers.emplace_back();
        for (int tick = 0; tick < 100; ++tick) {
            std::array<Playing, 3> blend;
            for (Playing& one : blend) one = {dice.below(3), dice.between(0, 1), false, dice.between(0, 1)};
            blend[2].below = dice.below(2);
            list.play(tick % 4 == 0 ? randomMatrix(dice) : glm::mat4(1), blend);
            list.record(tick);
            answers.back().push_back(list.geometry(1, tick - 0.3));
        }
        EXPECT_EQ(answers.back(), answers[0]) << kernels->instructionSet;
    }
    detail::chooseKernels(*detail::supportedKernels().front());
}

TEST(BakedFile, IsRefusedByItsCause) {
    using enum SpecError::Kind;
    BoundingPartList list(armSpec());
    const auto kindOfFault = [&](const std::string& bytes) { return takeClips(list, bytes).value().kind; };
    const std::string sound = encode(armClips());
    for (std::size_t size = 1; size < sound.size(); ++size)
        ASSERT_EQ(kindOfFault(sound.substr(0, size)), CutShort) << size;
    for (std::size_t at = 0; at < sound.size(); ++at) {
        std::string changed = sound;
        changed[at] ^= 4;
        ASSERT_TRUE(takeClips(list, changed)) << at;
    }
    EXPECT_EQ(kindOfFault(""), Empty);
    EXPECT_EQ(kindOfFault(toJson(armSpec())), NotClips);
    EXPECT_EQ(kindOfFault(std::string(sound).erase(baked::magic.size() - 2, 1)), Damaged) << "taken for text";
    EXPECT_EQ(kindOfFault(std::string(sound).replace(baked::magic.size(), 1, "\2")), NewerClips);
    baked::File huge = armClips();
    huge.joints.resize(20'000);
    for (int frame = 1; frame < 500; ++frame) huge.clips[0].times.push_back(static_cast<float>(frame));
    EXPECT_EQ(kindOfFault(encode(huge)), TooMuchMotion);
    EXPECT_THAT(list.loadClips("nowhere.clips").value().message(), ::testing::StartsWith("nowhere.clips: "));
    EXPECT_TRUE(list.clips().empty());

    Spec other = armSpec();
    other.parts[0].properties.values["damage"] = 2.0;
    list = BoundingPartList(other);
    EXPECT_FALSE(takeClips(list, sound)) << "only the places of the shapes count";
    other.parts[0].spheres[0].subdivision.w = 0.6F;
    list = BoundingPartList(other);
    EXPECT_THAT(takeClips(list, sound).value().message(), ::testing::HasSubstr("arm.spheres.json"));
}

TEST(BakedFile, AnyChangeBehindItsChecksumIsRefusedOrPlays) {
    Dice dice(52);
    int played = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string bytes = encode(armClips());
        for (std::size_t left = 1 + dice.below(3); left > 0; --left)
            bytes[dice.below(bytes.size())] = static_cast<char>(dice.below(256));
        baked::seal(bytes);
        BoundingPartList list(armSpec());
        if (takeClips(list, bytes)) continue;
        for (std::size_t clip = 0; clip < list.clips().size(); ++clip)
            ASSERT_TRUE(list.play(glm::mat4(1), {clip, 0.7, true}, {.rootMotion = RootMotion::TakenOut}));
        ASSERT_EQ(list.anyHit(Ray()), list.closestHit(Ray()).has_value());
        ++played;
    }
    EXPECT_GT(played, 500);
}

} // namespace
} // namespace spherefit::test
