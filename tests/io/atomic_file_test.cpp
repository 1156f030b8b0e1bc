#include "core/io/files/atomic_file.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "core/io/files/files.hpp"
#include "tests/io/scratch.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;
using AtomicFileTest = ScratchTest;

TEST_F(AtomicFileTest, ChangesNothingUntilItIsCommitted) {
    const fs::path file = put("a.txt", "old");
    {
        AtomicFile abandoned(file);
        abandoned.write(std::string(1 << 20, 'x'));
        ASSERT_TRUE(succeeded(abandoned.close()));
        EXPECT_EQ(contents(file), "old");
    }
    EXPECT_EQ(listing(), Names{"a.txt"});

    AtomicFile output(file);
    const std::string large(100'000, 'x');
    for (const std::string& piece : {std::string("a"), large, std::string("b")}) output.write(piece);
    ASSERT_TRUE(succeeded(output.commit(Flush::to_disk)));
    EXPECT_EQ(contents(file), "a" + large + "b");
    EXPECT_EQ(listing(), Names{"a.txt"});
}

TEST_F(AtomicFileTest, AFailedWriteLeavesTheOldFileWhole) {
    const fs::path file = put("a.txt", "old");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{1000, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const Result<> at_close = write_file(file, std::string(2000, 'x'));
    const Result<> midway = write_file(file, std::string(1 << 20, 'x'));
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);

    EXPECT_TRUE(refused_with(at_close, "a.txt: cannot be written: file too large"));
    EXPECT_TRUE(refused_with(midway, "file too large"));
    EXPECT_EQ(contents(file), "old");
    EXPECT_EQ(listing(), Names{"a.txt"});
}

TEST_F(AtomicFileTest, TheNextWriteClearsWhatAKillLeftAndNothingElse) {
    const pid_t child = fork();
    if (child == 0) {
        AtomicFile unfinished(folder / "a.txt");
        std::raise(SIGKILL);
    }
    ASSERT_EQ(waitpid(child, nullptr, 0), child);
    ASSERT_EQ(listing().size(), 1U);

    put(".tubewright-notes.tmp", "mine");
    AtomicFile waiting(folder / "b.txt");
    ASSERT_TRUE(succeeded(waiting.close()));
    ASSERT_TRUE(succeeded(write_file(folder / "c.txt", "new")));
    ASSERT_TRUE(succeeded(waiting.commit()));
    EXPECT_EQ(listing(), (Names{".tubewright-notes.tmp", "b.txt", "c.txt"}));
}

TEST_F(AtomicFileTest, OverwritesBytesWhereverTheyAre) {
    AtomicFile file(folder / "a");
    std::string wanted(1 << 20, '.');
    file.write(wanted);
    file.write("tail");
    wanted += "tail";
    for (const std::size_t at : {wanted.size() - 2, wanted.size() - 5, std::size_t{7}}) {
        file.overwrite(at, "##");
        wanted.replace(at, 2, "##");
    }
    file.write("!");
    ASSERT_TRUE(succeeded(file.commit()));
    EXPECT_TRUE(contents("a") == wanted + "!");
}

TEST_F(AtomicFileTest, FollowsLinksAndKeepsPermissions) {
    const fs::perms shared = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(put("real/a.txt", "old"), shared);
    fs::create_symlink("real/a.txt", folder / "link.txt");
    fs::create_symlink("real/new.txt", folder / "dangling.txt");
    ASSERT_TRUE(succeeded(write_file(folder / "link.txt", "one")));
    ASSERT_TRUE(succeeded(write_file(folder / "dangling.txt", "two")));
    EXPECT_TRUE(fs::is_symlink(folder / "link.txt"));
    EXPECT_EQ(contents("real/a.txt"), "one");
    EXPECT_EQ(contents("real/new.txt"), "two");
    EXPECT_EQ(fs::status(folder / "real/a.txt").permissions(), shared);
}

TEST_F(AtomicFileTest, RefusesWhatItMustNotReplace) {
    fs::permissions(put("locked.txt", "old"), fs::perms::owner_read);
    fs::create_symlink("loop", folder / "loop");
    EXPECT_TRUE(refused_with(write_file(folder / "locked.txt", "new"), "read-only"));
    EXPECT_TRUE(refused_with(write_file(folder, "new"), "it is a folder"));
    EXPECT_TRUE(refused_with(write_file(folder / "nowhere/a.txt", "new"), "no such file or directory"));
    EXPECT_TRUE(refused_with(write_file(folder / "loop", "new"), "symbolic links"));
    EXPECT_EQ(contents("locked.txt"), "old");
    EXPECT_EQ(listing(), (Names{"locked.txt", "loop"}));
}

TEST_F(AtomicFileTest, ReadingRefusesFoldersAndHugeFiles) {
    fs::resize_file(put("huge.csv", ""), largest_input_bytes + 1);
    EXPECT_TRUE(refused_with(read_file(folder / "huge.csv"), "limit of 1 GiB"));
    EXPECT_TRUE(refused_with(read_file(folder), "is a directory"));
}

TEST(FormatBytes, UsesThreeDigits) {
    EXPECT_EQ(format_bytes(999), "999 bytes");
    EXPECT_EQ(format_bytes(1234), "1.23 kB");
    EXPECT_EQ(format_bytes(999'900), "1 MB");
}

}  // namespace
}  // namespace tubewright
