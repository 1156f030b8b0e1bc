#include "core/document/trace.hpp"

#include "core/document/node_edits.hpp"

namespace tubewright {
namespace {

/// Reads a value off one rising scale onto another, which is straight between their marks.
double rescaled(double value, const std::array<double, 4>& from, const std::array<double, 4>& to) {
    for (std::size_t i = 1; i < from.size(); ++i) {
        if (value <= from[i] && from[i] > from[i - 1])
            return std::lerp(to[i - 1], to[i], std::max(0.0, (value - from[i - 1]) / (from[i] - from[i - 1])));
    }
    return to.back();
}

}  // namespace

void Trace::Stretch::cover(double from, double to) {
    start = std::min(start, from);
    end = std::max(end, to);
}

std::array<double, 4> Trace::Stretch::distances() const {
    return {start, start + lead.length, end - trail.length, end};
}

std::array<double, 4> Trace::Stretch::fractions() const {
    const double whole = lead.setback + std::max(0.0, end - start - lead.length - trail.length) + trail.setback;
    if (whole <= 0) return {0, 0, 1, 1};
    return {0, lead.setback / whole, 1 - trail.setback / whole, 1};
}

Trace::Trace(const Path& traced) : path(traced), centreline(centreline_of(traced)), find(traced) {}

const CentrelineSearch& Trace::search() const {
    return search_ ? *search_ : search_.emplace(centreline);
}

const std::vector<Trace::Stretch>& Trace::stretches() const {
    if (!stretches_.empty()) return stretches_;
    const std::size_t count = path.nodes.size();
    stretches_.resize(count);
    const std::span<const Piece> pieces = centreline.pieces;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Piece& piece = pieces[i];
        Stretch& arriving = stretches_[(piece.end.node + count - 1) % count];
        const Arc* arc = std::get_if<Arc>(&piece.shape);
        if (!arc || !piece.is_elbow()) {
            arriving.cover(piece.distance, piece.distance + piece.length);
            continue;
        }
        // An elbow in which the tube changes size or roll is two pieces.
        const bool halved =
            i + 1 < pieces.size() && pieces[i + 1].is_elbow() && pieces[i + 1].end.node == piece.end.node;
        i += halved ? 1 : 0;
        const double half = halved ? piece.length : piece.length / 2;
        const double radius = arc->radius;
        Stretch& leaving = stretches_[piece.end.node];
        arriving.trail = leaving.lead = {half, radius * std::tan(half / radius)};
        const double middle = piece.distance + half;
        const double seam = centreline.closed && i + 1 == pieces.size() ? centreline.length : 0;
        arriving.cover(piece.distance, middle);
        leaving.cover(middle - seam, middle - seam + half);
    }
    // A leg between two nodes that coincide has no piece.
    double last = 0;
    for (Stretch& stretch : stretches_) {
        if (stretch.start > stretch.end) stretch.cover(last, last);
        last = stretch.end;
    }
    return stretches_;
}

double Trace::distance_at(const LegFraction& place) const {
    const Stretch& stretch = stretches()[place.leg];
    const double distance = rescaled(place.fraction, stretch.fractions(), stretch.distances());
    return distance < 0 ? distance + centreline.length : distance;
}

LegFraction Trace::place_at(double distance) const {
    const Piece& piece = centreline.piece_at(distance);
    auto leg = static_cast<NodeIndex>((piece.end.node + path.nodes.size() - 1) % path.nodes.size());
    if (piece.is_elbow() && distance > stretches()[leg].end) leg = piece.end.node;
    const Stretch& stretch = stretches()[leg];
    if (stretch.start < 0 && distance > stretch.end) distance -= centreline.length;
    return {leg, rescaled(distance, stretch.distances(), stretch.fractions())};
}

}  // namespace tubewright
