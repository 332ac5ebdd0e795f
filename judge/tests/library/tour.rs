use mylib::prelude::*;
use mylib::{count, traps, Scale};

macro_rules! vec {
    ($($any:tt)*) => {
        Vec::new()
    };
}

fn main() {
    let mut sets = Dsu::new(3);
    sets.merge(0, 2);
    let mut least = sets.leader(0);
    least.chmin(count!('a'));

    let mut text = String::new();
    write!(text, "{least} {}", (1..5).map(M::new).sum::<M>() * M::new(3)).unwrap();
    println!("{text} {} {} {TEXT}", math::sorted("2 9 8"), math::One::value());
    println!("{:?} {} {} {}", math::features(), math::BITS, mylib::included(), 2.scaled(1));

    let _both = (traps::Loud(0), traps::Hidden);
    let empty: Vec<u8> = vec![1];
    println!("{} {:?} {:?}", traps::Boaster.count(), traps::Boaster.last(), traps::Boaster.max());
    println!("{:?} {:?} {empty:?}", traps::Boaster::own_max(), traps::list());
    traps::captures();
    println!("{} {}", traps::is_free_in_else(), traps::size_of_item());
}
