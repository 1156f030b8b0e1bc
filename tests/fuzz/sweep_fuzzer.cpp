// Sweeps whatever path and settings the bytes choose, looks for its problems, and checks the invariants.

#include <cstdio>
#include <cstdlib>

#include "tests/support/invariants.hpp"
#include "tests/support/random_path.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tubewright;
    constexpr std::size_t triangle_limit = 4000;

    Dice dice({bytes, size});
    const TubeKind kind = TubeKind::numbered(dice.below(TubeKind::count));
    Path path = random_path(kind, static_cast<Numbers>(dice.below(3)), dice);
    if (dice.one_in(4)) path.style.clearance = dice.between(0, 2);
    const Tube tube(std::move(path), triangle_limit);
    if (const std::string broken = broken_invariant(tube, tube.problems()); !broken.empty()) {
        std::fprintf(stderr, "Broken invariant: %s\n", broken.c_str());
        std::abort();
    }
    return 0;
}
