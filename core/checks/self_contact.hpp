#pragma once

#include <stop_token>

#include "core/world/strip.hpp"

namespace tubewright {

/// Tells where a tube really meets itself from where its strips are only near because they follow each other.
class SelfContact {
public:
    /// Once stopped, it takes the rest of the tube for straight.
    SelfContact(const Skeleton& skeleton, const Strips& strips, const std::stop_token& stop);

    /// Gives the first later strip that could clash with this one. Asking in order takes linear time in all.
    [[nodiscard]] std::size_t first_candidate(std::size_t strip);

    /// Returns true if strips `i` and `j`, the later, cannot clash: they follow each other, perhaps across a loop's
    /// seam.
    [[nodiscard]] bool are_neighbours(std::size_t i, std::size_t j) const;

    /// Returns true for the two ends of an open path whose flat caps lie on each other. They only touch, but welding
    /// would leave a wall across the tube, and edges with four faces.
    [[nodiscard]] bool are_butted_ends(std::size_t i, std::size_t j) const {
        return ends_butt_ && i == 0 && j + 1 == strips_.size();
    }

    /// The strips' hulls must overlap. Round an overhang the hulls are larger than the tube, so its faces decide.
    [[nodiscard]] bool really_overlap(std::size_t i, std::size_t j) const;

    /// Returns true if two strips that overlap, or else come within the clearance, make a clash.
    [[nodiscard]] bool is_clash(std::size_t i, std::size_t j, bool overlap, double clearance) const;

private:
    /// Running totals along the tube.
    struct Totals {
        double turn = 0;   ///< radians
        double flare = 0;  ///< radians by which the slope of a taper or a step changes
        double radii = 0;  ///< length, counted in the tube's own radius
        double folds = 0;
        double overhangs = 0;
        double mitres = 0;

        Totals operator-(const Totals& earlier) const;
    };

    /// Adds up from the start of one strip to the end of a later one, the shorter way round a loop.
    [[nodiscard]] Totals over(std::size_t i, std::size_t j) const;
    [[nodiscard]] static bool is_local(const Totals& stretch);
    [[nodiscard]] bool doubles_back(std::size_t i, std::size_t j, double clearance) const;

    const Strips& strips_;
    bool ends_butt_;
    double loop_length_;          ///< infinite for an open path
    std::vector<Totals> before_;  ///< each strip, and then the whole
    std::size_t candidate_ = 0;
};

}  // namespace tubewright
