//! The solver's opening books and networks, which are fetched separately.

use parlor::games::connect4::solver::SOLVER;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn load_book(bytes: Vec<u8>) -> Result<(), JsError> {
    Ok(SOLVER.load_book(bytes)?)
}

/// `size` is as in the file's name, such as `7x6`.
#[wasm_bindgen]
pub fn load_network(size: &str, bytes: &[u8]) -> Result<(), JsError> {
    parlor_solver::load_network(size.parse()?, bytes);
    Ok(())
}
