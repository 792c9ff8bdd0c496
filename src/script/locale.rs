//! Decides from the locale whether a terminal can be sent more than ASCII.

use std::{env, io::IsTerminal};

/// The first of these that is set, and not empty, names the locale.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

/// In the GNU C library these names mean an older encoding, unless they have a suffix. Every locale added since is UTF-8.
const OLDER_LOCALES: &str = "\
    aa_DJ af_ZA an_ES ar_AE ar_BH ar_DZ ar_EG ar_IQ ar_JO ar_KW ar_LB ar_LY ar_MA ar_OM ar_QA ar_SA ar_SD ar_SY \
    ar_TN ar_YE ast_ES be_BY bg_BG br_FR bs_BA ca_AD ca_ES ca_FR ca_IT cs_CZ cy_GB da_DK de_AT de_BE de_CH de_DE \
    de_IT de_LU el_GR el_CY en_AU en_BW en_CA en_DK en_GB en_HK en_IE en_NZ en_PH en_SG en_US en_ZA en_ZW es_AR \
    es_BO es_CL es_CO es_CR es_DO es_EC es_ES es_GT es_HN es_MX es_NI es_PA es_PE es_PR es_PY es_SV es_US es_UY \
    es_VE et_EE eu_ES eu_FR fi_FI fo_FO fr_BE fr_CA fr_CH fr_FR fr_LU ga_IE gd_GB gl_ES gv_GB he_IL hr_HR hsb_DE \
    hu_HU id_ID is_IS it_CH it_IT ka_GE kk_KZ kl_GL ku_TR kw_GB lg_UG lt_LT lv_LV mg_MG mi_NZ mk_MK ms_MY mt_MT \
    nb_NO nl_BE nl_NL nn_NO oc_FR om_KE pl_PL pt_BR pt_PT ro_RO ru_RU ru_UA sk_SK sl_SI so_DJ so_KE so_SO sq_AL \
    st_ZA sv_FI sv_SE tg_TJ th_TH tl_PH tr_CY tr_TR uk_UA uz_UZ wa_BE xh_ZA yi_US zh_CN zh_HK zh_SG zh_TW zu_ZA";

/// Whether the locale's encoding is UTF-8.
pub(crate) fn is_utf8() -> bool {
    // Windows does not use the locale variables, and its console takes Unicode.
    if cfg!(windows) {
        return true;
    }
    let locale = LOCALE_VARIABLES.into_iter().filter_map(env::var_os).find(|value| !value.is_empty());
    locale.is_some_and(|locale| names_utf8(&locale.to_string_lossy()))
}

/// A locale is written `language_COUNTRY.encoding@modifier`, where only the language is required.
fn names_utf8(locale: &str) -> bool {
    if locale.to_lowercase().replace('-', "").contains("utf8") {
        return true;
    }
    let is_older = OLDER_LOCALES.split(' ').any(|older| older == locale) || locale.ends_with("@euro");
    locale.contains('_') && !locale.contains('.') && !is_older
}

/// Whether `stream` is a terminal that cannot show UTF-8.
///
/// Files and pipes always get UTF-8, so that a script reads the same output in any locale.
pub(super) fn needs_ascii(stream: &impl IsTerminal) -> bool {
    !is_utf8() && stream.is_terminal()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_with_no_suffix_is_utf8_unless_it_is_an_older_one() {
        for locale in ["en_IN", "hi_IN", "en_NG", "sr_RS@latin", "en_GB.utf8", "C.UTF-8", "UTF-8"] {
            assert!(names_utf8(locale), "{locale}");
        }
        for locale in ["C", "POSIX", "en_US", "de_DE@euro", "en_IN.ISO-8859-1", "ja_JP.eucJP", "german"] {
            assert!(!names_utf8(locale), "{locale}");
        }
    }
}
