// The product's side of compare.py. It makes the work and writes its ring centres to a file for the peers, and then
// answers each job named on standard input with the seconds that it took.

#include <cstring>
#include <fstream>
#include <iostream>
#include <map>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "tests/bench/work.hpp"

namespace tubewright {
namespace {

/// Mitres turn too gently to crease, so that each is one ring, as it is for the peer.
Nodes path_of(std::size_t rings, const TubeOptions& options, Random& random) {
    if (options.curve.smoothing == Smoothing::mitre) return random_walk(rings, 0.1, 4, random);
    if (const std::optional<int> segments = options.curve.elbow.segments) {
        return random_walk(rings / static_cast<std::size_t>(*segments + 1), 1, 90, random);
    }
    Nodes nodes = random_walk(rings, 1, 90, random);
    // Guessing from a part first saves sweeping ten times too much.
    for (std::size_t count = std::min<std::size_t>(rings, 200), round = 0;; ++round) {
        const Tube tube(Nodes(nodes.begin(), nodes.begin() + static_cast<std::ptrdiff_t>(count)), options);
        if (round == 3) return tube.body.path->nodes;
        const double fraction = static_cast<double>(rings) / static_cast<double>(ring_centres(tube.skeleton()).size());
        count = std::clamp<std::size_t>(std::lround(static_cast<double>(count) * fraction), 3, rings);
    }
}

class Bench {
public:
    Bench(const CurveOptions& curve, std::size_t rings, std::size_t pipes, Random random)
        : options_{.curve = curve, .section = {.sides = 32}}, meshes_(pipes) {
        for (std::size_t i = 0; i < pipes; ++i) paths_.push_back(path_of(rings, options_, random));
        sweep_all(sweeper_, meshes_);
    }

    /// Rows of four doubles: the pipe's number, then x, y and z.
    void write_centres(const std::string& file_name) const {
        std::ofstream file(file_name, std::ios::binary);
        for (std::size_t i = 0; i < paths_.size(); ++i) {
            for (const Vec3& centre : ring_centres(Tube(paths_[i], options_).skeleton())) {
                const std::array row{static_cast<double>(i), centre.x, centre.y, centre.z};
                file.write(reinterpret_cast<const char*>(row.data()), sizeof(row));
            }
        }
    }

    /// A "write" stores as many bytes as its job does, and does nothing else.
    void run(const std::string& job) {
        if (job == "rebuild") {
            for (Mesh& mesh : meshes_) mesh.topology = 0;
            sweep_all(sweeper_, meshes_);
        } else if (job == "rebuild-write") {
            write_all(meshes_, true);
        } else if (job == "move") {
            paths_[0][paths_[0].size() / 2].position.z += std::exchange(nudge_, -nudge_);
            sweep_all(sweeper_, meshes_);
        } else if (job == "move-write") {
            write_all(meshes_, false);
        } else if (std::vector<Mesh> meshes = new_meshes(); job == "first") {
            Sweeper fresh;
            sweep_all(fresh, meshes);
        } else if (job == "first-write") {
            write_all(meshes, true);
        } else {
            throw std::invalid_argument("there is no job called " + job);
        }
    }

private:
    /// A first build has no freed memory to use again.
    [[nodiscard]] std::vector<Mesh> new_meshes() const {
#ifdef __GLIBC__
        malloc_trim(0);
#endif
        return std::vector<Mesh>(paths_.size());
    }

    void write_all(std::vector<Mesh>& meshes, bool with_indices) const {
        const auto fill = [](auto& buffer, std::size_t count) {
            resize_to_overwrite(buffer, count);
            std::memset(static_cast<void*>(buffer.data()), 1, std::span(buffer).size_bytes());
        };
        for (std::size_t i = 0; i < meshes.size(); ++i) {
            fill(meshes[i].vertices, meshes_[i].vertices.size());
            if (!with_indices) continue;
            fill(meshes[i].indices, meshes_[i].indices.size());
            meshes[i].topology = 0;
        }
    }

    void sweep_all(Sweeper& sweeper, std::vector<Mesh>& meshes) const {
        for (std::size_t i = 0; i < paths_.size(); ++i) {
            if (const Result<> swept = sweeper.sweep(paths_[i], options_, meshes[i]); !swept)
                throw std::runtime_error(swept.error().message);
        }
    }

    TubeOptions options_;
    std::vector<Nodes> paths_;
    std::vector<Mesh> meshes_;
    Sweeper sweeper_;
    double nudge_ = 0.01;
};

}  // namespace
}  // namespace tubewright

int main(int count, char** arguments) try {
    using namespace tubewright;
    using enum Smoothing;
    if (count != 6) throw std::invalid_argument("usage: sweep_bench PATH RINGS PIPES SEED CENTRES_FILE");
    const std::map<std::string, CurveOptions> curves{{"elbow", {elbow}},
                                                     {"bezier", {bezier}},
                                                     {"spline", {spline}},
                                                     {"mitre", {mitre}},
                                                     {"elbow-9", {.elbow = {.segments = 9}}}};
    Bench bench(curves.at(arguments[1]), std::stoul(arguments[2]), std::stoul(arguments[3]),
                Random(std::stoul(arguments[4])));
    bench.write_centres(arguments[5]);
    for (std::string job; std::cin >> job;)
        std::cout << "seconds " << seconds_for([&] { bench.run(job); }) << '\n' << std::flush;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
