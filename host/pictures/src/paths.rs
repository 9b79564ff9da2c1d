//! The parts of a file's path, and its kind.

pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub fn file_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn stem_of(path: &str) -> &str {
    file_of(path)
        .rsplit_once('.')
        .map_or(file_of(path), |(stem, _)| stem)
}

/// Hidden files do not count: macOS puts one beside each file of an archive.
fn has_ending(path: &str, endings: &[&str]) -> bool {
    let ending = path.rsplit_once('.').map_or("", |(_, ending)| ending);
    !file_of(path).starts_with('.') && endings.iter().any(|own| own.eq_ignore_ascii_case(ending))
}

pub fn is_archive(path: &str) -> bool {
    has_ending(path, &["zip"])
}

pub fn is_vector(path: &str) -> bool {
    has_ending(path, &["svg", "svgz"])
}

pub fn is_picture(path: &str) -> bool {
    is_vector(path) || has_ending(path, &["png", "jpg", "jpeg", "gif", "bmp"])
}
