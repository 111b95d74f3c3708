//! Decks of photos: what is made of a file, and what is refused.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
use parlor_test_client::{Client, Reply, between};

use crate::Parlor;

const PLACE: &[u8] = b"Taken at 12 Secret Street";

/// Red on the left and blue on the right.
fn picture(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| {
        if x < width / 2 {
            Rgb([255, 0, 0])
        } else {
            Rgb([0, 0, 255])
        }
    })
}

fn saved_as(format: ImageFormat, width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture(width, height).write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// As a phone saves it: lying on its side, with a note to turn it a quarter clockwise.
fn taken_upright() -> Vec<u8> {
    let turned = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata([turned, PLACE].concat()).unwrap();
    encoder.encode_image(&picture(640, 480)).unwrap();
    file
}

fn new_deck(client: &Client) -> String {
    client.form("/decks", "name=Us").expect(303).location()
}

/// Gives the deck's page.
fn add(client: &Client, deck: &str, files: &[(&str, &[u8])]) -> String {
    post(client, &format!("{deck}/photos"), files)
        .expect(200)
        .text()
}

fn post(client: &Client, address: &str, files: &[(&str, &[u8])]) -> Reply {
    let mut body = Vec::new();
    for (name, bytes) in files {
        let head = format!(r#"Content-Disposition: form-data; name="photo"; filename="{name}""#);
        body.extend([b"--cut\r\n", head.as_bytes(), b"\r\n\r\n", bytes, b"\r\n"].concat());
    }
    body.extend(b"--cut--\r\n");
    let client = client.with("Content-Type", "multipart/form-data; boundary=cut");
    let head = client.request("POST", address, "");
    let head = head.replace("Length: 0", &format!("Length: {}", body.len()));
    client
        .connect()
        .exchange([head.into_bytes(), body].concat())
}

/// A deck with one photo, which differs for each `width`. Gives the deck's page and the photo.
pub fn deck_with_a_photo(client: &Client, name: &str, width: u32) -> (String, Vec<u8>) {
    let deck = client
        .form("/decks", &format!("name={name}"))
        .expect(303)
        .location();
    let page = add_stripes(client, &deck, width);
    (deck, client.get(&first_photo(&page)).expect(200).body)
}

/// Adds a photo that differs for each `width`, and gives the deck's page.
pub fn add_stripes(client: &Client, deck: &str, width: u32) -> String {
    let mut file = Cursor::new(Vec::new());
    let stripes = RgbImage::from_fn(320, 448, |x, y| Rgb([(x / width * 90) as u8, y as u8, 0]));
    stripes.write_to(&mut file, ImageFormat::Png).unwrap();
    add(client, deck, &[("photo.png", file.get_ref())])
}

fn first_photo(page: &str) -> String {
    format!("/photos/{}", between(page, "src=\"/photos/", "\""))
}

#[test]
fn a_photo_is_turned_upright_cut_to_a_card_and_stripped() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let file = taken_upright();
    let has_place = |bytes: &[u8]| bytes.windows(PLACE.len()).any(|part| part == PLACE);
    assert!(has_place(&file));
    let page = add(&host, &new_deck(&host), &[("IMG_1.JPG", &file)]);
    let stored = host.get(&first_photo(&page)).expect(200).body;
    assert!(!has_place(&stored));
    let face = image::load_from_memory(&stored).unwrap().into_rgb8();
    assert_eq!(face.dimensions(), (320, 448));
    assert!(face[(300, 20)][0] > 200 && face[(20, 420)][2] > 200);
}

#[test]
fn each_bad_file_is_refused_by_name_and_the_rest_are_kept() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let png = saved_as(ImageFormat::Png, 90, 60);
    // Its header claims 64 megapixels.
    let mut vast = saved_as(ImageFormat::Jpeg, 16, 16);
    let frame = vast
        .windows(2)
        .position(|mark| mark == b"\xFF\xC0")
        .unwrap();
    vast[frame + 5..][..4].copy_from_slice(&[0x1F, 0x40, 0x1F, 0x40]);
    // A thumbnail's end marker is not the photo's.
    let jpeg = saved_as(ImageFormat::Jpeg, 300, 200);
    let half = [b"\xFF\xD8\xFF\xE1\0\x04\xFF\xD9", &jpeg[2..jpeg.len() / 2]].concat();
    let refused: [(&str, &[u8], &str); 8] = [
        ("half.jpg", &half, "Part of the file is missing"),
        ("twice.png", &png, "already in the deck"),
        ("empty.jpg", b"", "not a JPEG, PNG or WebP"),
        (
            "moving.gif",
            b"GIF89a\x01\0\x01\0",
            "not a JPEG, PNG or WebP",
        ),
        ("phone.heic", b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC"),
        ("half.png", &png[..png.len() / 2], "damaged"),
        ("vast.jpg", &vast, "13 megapixels"),
        ("heavy.jpg", &vec![0; (25 << 20) + 1], "25 MB"),
    ];
    let sliver = saved_as(ImageFormat::WebP, 1, 500);
    let mut files = vec![("really a png.jpg", &png[..])];
    files.extend(refused.map(|(name, bytes, _)| (name, bytes)));
    files.push(("sliver.webp", &sliver));
    let with_video = [&jpeg, &b"A phone's moving picture follows."[..]].concat();
    files.push(("motion.jpg", &with_video));
    let page = add(&host, &new_deck(&host), &files);
    for (name, _, reason) in refused {
        assert!(between(&page, name, "</li>").contains(reason), "{name}");
    }
    assert!(page.contains("Photos: 3 of 26"));
}

#[test]
fn another_crop_takes_a_photos_place_and_caption() {
    let parlor = Parlor::public(&[]);
    let ada = parlor.newcomer();
    let bo = parlor.newcomer();
    let deck = new_deck(&ada);
    let png = saved_as(ImageFormat::Png, 90, 60);
    let old = first_photo(&add(&ada, &deck, &[("a.png", &png)]));
    let id = old.rsplit('/').next().unwrap();
    ada.form(&deck, &format!("{id}=Gran")).expect(303);
    let replace = |client: &Client, deck: &str, file: &[u8]| {
        let address = format!("{deck}/photos?replace={id}");
        post(client, &address, &[("a.png", file)])
            .expect(200)
            .text()
    };
    let other = saved_as(ImageFormat::Png, 3, 4);
    assert!(replace(&bo, &new_deck(&bo), &other).contains("Photos: 0 of 26"));
    assert_eq!(first_photo(&replace(&ada, &deck, &png[..50])), old);
    assert_eq!(first_photo(&replace(&ada, &deck, &png)), old);

    let page = replace(&ada, &deck, &other);
    assert!(page.contains("Photos: 1 of 26") && page.contains("value=\"Gran\""));
    ada.get(&first_photo(&page)).expect(200);
    ada.get(&old).expect(404);
}

#[test]
fn a_deck_is_its_owners_alone_and_goes_with_all_their_data() {
    let parlor = Parlor::public(&[]);
    let ada = parlor.newcomer();
    let bo = parlor.newcomer();
    let deck = new_deck(&ada);
    let png = saved_as(ImageFormat::Png, 90, 60);
    let photo = first_photo(&add(&ada, &deck, &[("a.png", &png)]));
    bo.get(&deck).expect(404);
    bo.form(&deck, "name=Mine").expect(404);
    bo.form(&format!("{deck}/delete"), "");
    let id = deck.rsplit('/').next().unwrap();
    let borrowed = crate::visitors::begin(&bo, "memory", &format!("deck={id}&pairs=2"), "flip+1+1");
    crate::visitors::play(&bo, &borrowed, "flip+1+2");
    for page in ["/decks", &borrowed] {
        assert!(!bo.get(page).text().contains("/photos/"), "{page}");
    }
    ada.get(&photo).expect(200);
    ada.form("/you/delete", "").expect(303);
    ada.get(&photo).expect(404);
}
