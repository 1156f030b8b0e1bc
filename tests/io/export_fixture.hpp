#pragma once

#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>

#include "core/io/export.hpp"
#include "tests/io/scratch.hpp"

namespace tubewright {

class ExportTest : public ScratchTest {
protected:
    /// A pipe of radius 0.05 that goes 2 along x, 3 along y and 1 up.
    void add_pipe(const std::string& name, const Vec3& start = {}, const Style& style = {}) {
        document.add({.name = name,
                      .style = style,
                      .nodes = {start, start + Vec3(2, 0, 0), start + Vec3(2, 3, 0), start + Vec3(2, 3, 1)}});
    }

    Result<ExportReport> write(const std::string& name, const ExportOptions& options = {},
                               const Progress& progress = {}) {
        scene.update(document.paths);
        return export_scene(scene, folder / name, progress, options);
    }

    const aiScene& read_back(const std::string& name, const ExportOptions& options = {}) {
        EXPECT_TRUE(succeeded(write(name, options)));
        const aiScene* read = importer.ReadFile(folder / name, aiProcess_ValidateDataStructure);
        if (!read) throw std::runtime_error(importer.GetErrorString());
        return *read;
    }

    Document document;
    Scene scene;
    Assimp::Importer importer;
};

}  // namespace tubewright
