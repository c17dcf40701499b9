//! The kernel in plain Rust, which runs anywhere.

type Bytes = [i8; 8];
type Vector = [i16; 8];
type Totals = [i32; 4];

super::loops::loops!();

fn widen(weights: Bytes) -> Vector {
    weights.map(i16::from)
}

fn add(a: Vector, b: Vector) -> Vector {
    from_fn(|lane| a[lane] + b[lane])
}

fn subtract(a: Vector, b: Vector) -> Vector {
    from_fn(|lane| a[lane] - b[lane])
}

fn multiply(a: Vector, b: Vector) -> Vector {
    from_fn(|lane| a[lane] * b[lane])
}

fn max(a: Vector, b: Vector) -> Vector {
    from_fn(|lane| a[lane].max(b[lane]))
}

fn min(a: Vector, b: Vector) -> Vector {
    from_fn(|lane| a[lane].min(b[lane]))
}

fn add_products(totals: Totals, a: Vector, b: Vector) -> Totals {
    let products: [i32; 8] = from_fn(|lane| i32::from(a[lane]) * i32::from(b[lane]));
    from_fn(|lane| totals[lane] + products[2 * lane] + products[2 * lane + 1])
}
