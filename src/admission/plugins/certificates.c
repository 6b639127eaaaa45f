/* CertificateSubjectRestriction: no client certificate may be requested for system:masters. */
#include "admission/plugins/plugins.h"
#include "admission/plugins/support.h"
#include "base/base64.h"

#define CLIENT_SIGNER "kubernetes.io/kube-apiserver-client"
#define ORGANIZATION_OID "\x55\x04\x0a"

/* Takes one DER element off the front of `input`, and returns its content. Bad input is used up. */
static str der_take(str *input)
{
    str rest = *input;
    *input = STR("");
    if (rest.len < 2) {
        return STR("");
    }
    size_t length = (unsigned char)rest.data[1];
    size_t start = 2;
    if (length & 0x80) {
        start += length & 0x7F;
        length = 0;
        for (size_t i = 2; i < start && i < rest.len; i++) {
            length = length << 8 | (unsigned char)rest.data[i];
        }
    }
    if (start > rest.len || length > rest.len - start) {
        return STR("");
    }
    *input = str_skip(rest, start + length);
    return str_slice(rest, start, start + length);
}

/* The DER of `spec.request`, which holds PEM in Base64. Empty if it does not. */
static str request_der(arena *mem, str encoded)
{
    const str header = STR("-----BEGIN CERTIFICATE REQUEST-----");
    str pem;
    if (!base64_decode(mem, encoded, &pem, NULL) || !str_contains(pem, header)) {
        return STR("");
    }
    buffer body = buffer_make(mem);
    for (size_t i = str_find(pem, header) + header.len; i < pem.len && pem.data[i] != '-'; i++) {
        if (pem.data[i] != ' ' && pem.data[i] != '\t') {
            buffer_add_byte(&body, pem.data[i]);
        }
    }
    str der;
    return base64_decode(mem, buffer_str(&body), &der, NULL) ? der : STR("");
}

/* RFC 2986: the request's first element holds a version, then the subject's sets of attributes. */
static bool names_organization(str der, const char *organization)
{
    str request = der_take(&der);
    str information = der_take(&request);
    der_take(&information);
    for (str subject = der_take(&information); subject.len;) {
        for (str set = der_take(&subject); set.len;) {
            str attribute = der_take(&set);
            if (str_is(der_take(&attribute), ORGANIZATION_OID) &&
                str_is(der_take(&attribute), organization)) {
                return true;
            }
        }
    }
    return false;
}

static void check_subject(const admission_pass *pass, value object)
{
    const admission_request *request = pass->request;
    if (!kube_kind_is(request->resource, "certificates.k8s.io", "CertificateSigningRequest")) {
        return;
    }
    if (request->subresource.len) {
        pass_note(pass, "whether the user may approve or sign for this signer is not checked");
    } else if (request->operation == OPERATION_CREATE &&
               value_is_text(value_at(object, "spec.signerName"), CLIENT_SIGNER) &&
               names_organization(
                   request_der(pass->mem, value_str(value_at(object, "spec.request"))),
                   "system:masters")) {
        pass_forbid(pass,
                    "use of " CLIENT_SIGNER " signer with system:masters group is not allowed");
    }
}

const admission_step plugin_certificate_subject = {.name = "CertificateSubjectRestriction",
                                                   .validate = check_subject};
