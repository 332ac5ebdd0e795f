pub trait Itertools: Iterator + Sized {
    fn chunk_by<K: PartialEq, F>(self, key: F) -> runs::ChunkBy<K, Self, F>
    where F: FnMut(&Self::Item) -> K {
        runs::ChunkBy::new(self, key)
    }
}
